#include "engine/referee/view.hpp"

#include "engine/rules/handicap.hpp"

namespace kiroku {
namespace {

Phase phase_of(const Match& match) {
    const GameEnd& end = match.end();
    if (end.is<stage::Finished, stage::Filed>()) return Phase::finished;
    if (end.is<stage::Marking>()) return Phase::marking;
    if (end.is<stage::Counting, stage::Closing>()) return Phase::counting;
    return is_blank(match.game().record) ? Phase::starting : Phase::playing;
}

Points handicap_spots(const TableView& view) {
    const Terms& terms = view.record.terms;
    const int size = view.board.size();
    if (view.phase != Phase::starting || terms.rules.free_handicap || view.board.stone_count() >= terms.handicap) {
        return {};
    }
    Points spots = handicap_points(size, std::min(terms.handicap, largest_handicap));
    for (Point& spot : spots) spot = turned(spot, size, (4 - view.preferences.seat) % 4);
    return spots;
}

std::optional<Oddity> oddity_in(const Match& match) {
    const Line& line = match.line();
    if (match.end().is<stage::Marking>()) {
        const Points tried = match.tracker().tried_since_stop();
        return tried.empty() ? std::nullopt : oddity(line.position(), {match.turn(), tried.front()}, 0);
    }
    if (line.size() == 0 || !match.tracker().is_in_play()) return std::nullopt;
    const int shown = black_is_on_handicap_points(line.setup()) ? line.setup().stone_count() : 0;
    return oddity(line.before(line.size() - 1), line[line.size() - 1].play.move,
                  std::max(match.terms().handicap, shown));
}

void add_play(TableView& view, const Match& match, const Prompter& prompter, bool help) {
    const auto dictated = match.program().prompt(match.line());
    view.reviewing = view.phase == Phase::playing && match.tracker().is_in_review();
    view.awaits_program = match.is_programs_turn() && !dictated;
    view.handicap_spots = handicap_spots(view);
    if (help) view.prompt = prompter.prompt();
    view.sound = help && prompter.sounds();
    if (match.is_programs_turn() && dictated && !asks_for_stones(view.prompt)) view.prompt = *dictated;
}

/// What beginners should see to before they count.
Prompt before_counting(const LifeAndDeath& study, const Count& count, const Rules& rules) {
    if (!study.open_borders.empty()) return {Prompt::Kind::open_border, study.open_borders};
    if (!rules.removes_dead_stones && !study.dead.empty()) return {Prompt::Kind::dead_stones, study.dead};
    return count.territory.false_eyes.empty() ? Prompt() : Prompt{Prompt::Kind::false_eyes, count.territory.false_eyes};
}

void add_end(TableView& view, const Match& match, bool help) {
    const Game& game = match.game();
    if (view.record.result == Result()) view.prompt = {Prompt::Kind::who_won};
    const bool is_offered = help && match.end().offers_count(match.tracker(), game);
    if (!is_offered && game.end() != End()) return;
    const Count count = count_of(game, match.line().position());
    view.count = count;
    const LifeAndDeath* study = match.end().study_of(view.board);
    if (!is_offered || study == nullptr) return;
    view.unsure = study->unsure;
    if (view.phase == Phase::marking) view.prompt = before_counting(*study, count, view.record.terms.rules);
}

}  // namespace

TableView view_of(const Match& match, const Prompter& prompter, const Preferences& preferences) {
    const Record& record = match.game().record;
    const Position& position = match.line().position();
    TableView view{.phase = phase_of(match),
                   .preferences = preferences,
                   .record = record,
                   .changes = static_cast<int>(match.game().history.size()),
                   .is_deleted = match.game().deleted,
                   .is_cleared = match.is_closed(),
                   .board = position.board(),
                   .turn = match.turn(),
                   .prisoners = prisoners(record, position),
                   .undoes = match.undoes(),
                   .clock = match.clock()};
    const bool help = preferences.mode != Mode::record_only;
    view.is_disputed = view.phase == Phase::marking && !match.tracker().tried_since_stop().empty();
    if (help) view.oddity = oddity_in(match);
    if (view.phase == Phase::starting || view.phase == Phase::playing) {
        add_play(view, match, prompter, help);
    } else {
        add_end(view, match, help);
    }
    return view;
}

std::optional<Colour> fallen_flag(const TableView& view, Seconds now) {
    // A move that was made just in time takes a moment to be seen.
    constexpr Seconds recognition{1};
    if (!view.clock || view.phase != Phase::playing) return std::nullopt;
    for (const Colour colour : both_colours) {
        const auto late_moves = std::ranges::count_if(view.record.entries, [&](const Entry& entry) {
            return entry.move.colour == colour && entry.time_left && entry.time_left->has_run_out();
        });
        if (late_moves < 2 && view.clock->read(colour, now - recognition).has_run_out()) return colour;
    }
    return std::nullopt;
}

}  // namespace kiroku
