#include "vision/simulator/play/script_generator.hpp"

#include "engine/rules/handicap.hpp"
#include "vision/simulator/play/habits.hpp"
#include "vision/simulator/play/mishaps.hpp"

namespace kiroku::sim {
namespace {

/// White drops a handful, Black guesses with one or two, and all are taken away again.
void draw_lots(Script& script, Dice& dice) {
    const int middle = script.size / 2;
    std::vector<Change> handful;
    for (int i = 3 + dice.below(7); i > 0; --i) {
        handful.push_back({{middle - 1 + i % 3, middle - 3 + i / 3}, Colour::white});
    }
    std::vector<Change> guess{{{middle, middle + 2}, Colour::black}, {{middle + 1, middle + 2}, Colour::black}};
    guess.resize(1 + dice.below(2));
    for (const bool taking_away : {false, true}) {
        for (const Colour player : {Colour::white, Colour::black}) {
            std::vector<Change> changes = player == Colour::white ? handful : guess;
            for (Change& change : changes) change.stone = taking_away ? std::nullopt : change.stone;
            add_reach(script, player, changes, Seconds(1));
            script.length += Seconds(1.5);
        }
    }
}

Position open_game(const Plot& plot, Script& script, Dice& dice) {
    const int handicap = plot.handicap.value_or(plot.mishaps > 0 && dice.chance(0.25F) ? 2 + dice.below(4) : 0);
    if (handicap < 2 && plot.mishaps > 0 && dice.chance(0.4F)) draw_lots(script, dice);
    Board setup(plot.size);
    for (const Point point : handicap_points(plot.size, handicap)) {
        setup.set(point, Colour::black);
        add_reach(script, Colour::black, {{point, Colour::black}}, Seconds(0.3));
        script.length += Seconds(0.6);
    }
    return {plot.rules, setup, handicap >= 2 ? Colour::white : Colour::black};
}

void play_game(const Plot& plot, Script& script, Dice& dice) {
    Players players(script, open_game(plot, script, dice), dice);
    const int points = plot.size * plot.size;
    const int most_moves = is_played_out(plot.finish) ? longest_game : points / 3 + dice.below(points / 3);
    for (Move move = players.think(); move.point && players.position().move_count() < most_moves;
         move = players.think()) {
        if (dice.chance(plot.mishaps) && play_with_mishap(players, move)) continue;
        if (plot.habits > 0 && dice.chance(plot.habits)) {
            play_with_habit(players, move);
        } else {
            players.play(move);
        }
    }
    finish_game(players, plot.finish);
}

}  // namespace

Script write_script(const Plot& plot) {
    Dice dice(plot.seed);
    Script script{.size = plot.size, .rules = plot.rules, .length = Seconds(2)};
    for (int game = 0; game < plot.games; ++game) play_game(plot, script, dice);
    return script;
}

}  // namespace kiroku::sim
