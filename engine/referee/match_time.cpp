// How a match is timed.

#include "engine/errors.hpp"
#include "engine/referee/match.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

/// When the hand left a play's stone, or its last captive. A reply ends the turn whatever is still on the board.
std::optional<Seconds> end_of_turn(const Line& line, int index, const Facts& facts) {
    const auto reply = index + 1 < line.size() ? std::optional(line[index + 1].play.when.by) : std::nullopt;
    Seconds end = line[index].play.when.by;
    for (const Point captive : line[index].position.last_captures().taken) {
        if (facts[captive].stone) return reply;
        end = std::max(end, facts[captive].since.by);
    }
    return std::min(end, reply.value_or(end));
}

}  // namespace

void Match::reset_clock() {
    timekeeper_.reset();
    if (terms_.time.kind == TimeControl::Kind::none) return;
    const TimeLeft full = full_time(terms_.time);
    timekeeper_.emplace(Clock{terms_.time, {full, full}}, record().entries);
}

void Match::keep_time(const Witness& witness, bool blind, Seconds now) {
    if (!timekeeper_) return;
    const std::vector<int> indices = play_indices(line(), terms_);
    std::vector<Timekeeper::Turn> turns;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const Play& play = line()[indices[i]].play;
        const bool is_inferred_pass = i + 1 < indices.size() && indices[i + 1] == indices[i];
        turns.push_back(is_inferred_pass
                            ? Timekeeper::Turn{opponent(play.move.colour), play.when.by}
                            : Timekeeper::Turn{play.move.colour, end_of_turn(line(), indices[i], witness.facts())});
    }
    timekeeper_->follow(turns, blind || tracker_.state() != GameTracker::State::in_play, terms_.opponent, now);
}

Timekeeper& Match::timekeeper() {
    if (!timekeeper_) throw InputError("this game has no clock");
    return *timekeeper_;
}

}  // namespace kiroku
