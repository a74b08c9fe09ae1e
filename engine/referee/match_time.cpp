// How a match is timed.

#include "engine/errors.hpp"
#include "engine/referee/match.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {

void Match::reset_clock() {
    timekeeper_.reset();
    if (terms_.time.kind == TimeControl::Kind::none) return;
    const TimeLeft full = full_time(terms_.time);
    timekeeper_.emplace(Clock{terms_.time, {full, full}}, record().entries);
}

void Match::keep_time(const Witness& witness, bool blind, Seconds now) {
    if (!timekeeper_) return;
    timekeeper_->follow(turns_of(line(), terms_, witness.facts()),
                        blind || tracker_.state() != GameTracker::State::in_play, terms_.opponent, now);
}

Timekeeper& Match::timekeeper() {
    if (!timekeeper_) throw InputError("this game has no clock");
    return *timekeeper_;
}

}  // namespace kiroku
