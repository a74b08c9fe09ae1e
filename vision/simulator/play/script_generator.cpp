#include "vision/simulator/play/script_generator.hpp"

#include "engine/counting/territory.hpp"
#include "engine/life/assessment.hpp"
#include "engine/rules/handicap.hpp"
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

void press(Players& players, const Command& command, float pause) {
    players.script().presses.push_back({players.script().length, command});
    players.wait(pause, pause);
}

/// Lifts the dead stones and puts prisoners into territory.
void count_by_hand(Players& players) {
    const Board& board = players.board();
    const Points dead = assess(board).dead;
    const Territory territory = find_territory(board, dead, Scoring::territory);
    players.lift(Colour::black, dead);
    for (const Colour colour : both_colours) {
        auto prisoners = players.position().prisoners()[opponent(colour)] +
                         std::ranges::count_if(dead, [&](Point point) { return board[point] == colour; });
        std::vector<Change> handful;
        for (const Point point : territory.owned[colour]) {
            if (prisoners-- > 0) handful.push_back({point, colour});
        }
        for (std::size_t i = 0; i < handful.size(); i += 2) {
            players.reach(opponent(colour), {handful[i], handful[std::min(i + 1, handful.size() - 1)]});
            players.wait(0.3F, 0.8F);
        }
    }
    players.wait(4, 6);
}

/// Sweeps the board three rows at a time.
void clear_board(Players& players) {
    const int size = players.board().size();
    for (int row = 0; row < size; row += 3) {
        std::vector<Change> sweep{{{size / 2, row}, std::nullopt}};
        for (const Point point : players.board().points()) {
            if (point.row >= row && point.row < row + 3) sweep.push_back({point, std::nullopt});
        }
        players.reach(Colour::black, sweep, Seconds(0.6));
        players.wait(0.4F, 0.8F);
    }
}

void play_game(const Plot& plot, Script& script, Dice& dice) {
    Players players(script, open_game(plot, script, dice), dice);
    Move move = players.think();
    for (; move.point; move = players.think()) {
        if (!dice.chance(plot.mishaps) || !play_with_mishap(players, move)) players.play(move);
    }
    players.wait(4, 6);
    if (plot.finish == Finish::pressed) {
        for (const float pause : {2.F, 7.F}) {
            players.agree(Move::pass(players.turn()));
            press(players, command::Pass{}, pause);
        }
        press(players, command::Accept{}, 8);
    }
    script.games.push_back(players.played());
    if (plot.finish == Finish::spoken) count_by_hand(players);
    clear_board(players);
    players.wait(3, 4);
}

}  // namespace

Script write_script(const Plot& plot) {
    Dice dice(plot.seed);
    Script script{.size = plot.size, .length = Seconds(2)};
    for (int game = 0; game < plot.games; ++game) play_game(plot, script, dice);
    return script;
}

}  // namespace kiroku::sim
