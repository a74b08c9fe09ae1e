#include "engine/referee/opening.hpp"

#include "engine/referee/timekeeper.hpp"
#include "engine/tracking/heuristics.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

/// Nothing tells how long the power was off. This keeps what is seen next clearly later than all before it.
constexpr Seconds in_the_dark{10};

void make_earlier(std::vector<Entry>& entries, Seconds by) {
    for (Entry& entry : entries) {
        if (!entry.remarks.inferred) entry.when = {entry.when.after - by, entry.when.by - by};
    }
}

}  // namespace

Opening first_opening(const Choices& choices, Cadence cadence, std::uint64_t seed) {
    const auto even_komi = choices.terms.handicap == 0 ? choices.terms.komi : std::nullopt;
    return {.cadence = cadence,
            .seed = seed,
            .house = {choices.preferences, even_komi},
            .game = {.record = {.terms = choices.terms}}};
}

Opening taken_up(const Game& last, const Witness& witness, Seconds since, Opening opening) {
    Game& game = opening.game = last;
    const Line line = line_of(game.record);
    // The table's time has started again since, at a power cut.
    if (const Seconds newest = newest_play(line); newest > since) {
        make_earlier(game.record.entries, newest + in_the_dark);
        for (Amendment& amendment : game.history) {
            if (amendment.replaced.plays) make_earlier(amendment.replaced.plays->removed, newest + in_the_dark);
        }
    }
    const TimeControl& control = game.record.terms.time;
    const Position& position = line.position();
    opening.bookmark = {.time = opening.time,
                        .loose = loose_points(position.board(), Marks(position.board().size()), witness),
                        .both_passed = position.stopped()};
    if (control.kind != TimeControl::Kind::none) opening.bookmark->clock = clock_after(control, game.record.entries);
    return opening;
}

bool is_resumed(const Game& last, const TableState& state) {
    return state.bookmark || is_blank(last.record);
}

Opening reopening(const Game& last, const TableState& state, const Settings& settings, std::uint64_t seed) {
    const Terms& terms = last.record.terms;
    const bool has_begun = !is_blank(last.record);
    const Choices next = changed(
        Choices{has_begun ? for_next_pair(terms, state.house.even_komi) : terms, state.house.preferences}, settings);
    Opening opening = first_opening(next, Cadence::video, seed);
    if (next.terms.handicap != 0) opening.house.even_komi = state.house.even_komi;
    if (!is_resumed(last, state)) {
        opening.game.record.terms = changed(next.terms, state.handover.for_next);
        return opening;
    }

    opening.game = last;
    opening.handover = state.handover;
    if (has_begun && state.bookmark) {
        opening.time =
            std::chrono::round<std::chrono::seconds>(std::max(state.bookmark->time + in_the_dark, Seconds(0)));
        opening.bookmark = state.bookmark;
        opening.after_restart = next.terms;
    } else {
        opening.game.record.terms = next.terms;
        opening.game = set_up_afresh(opening.game, Board(19));
    }
    return opening;
}

}  // namespace kiroku
