#include "firmware/table/sender_clock.hpp"

#include <algorithm>
#include <utility>

namespace kiroku {

std::optional<Seconds> SenderClock::place(const Stamp& stamp, Seconds earliest, Seconds steady) {
    // Past these, the clock of a sender that does not name itself has started again, or any clock has been set.
    constexpr Seconds furthest_back{2};
    constexpr Seconds furthest_ahead{3600};

    const Seconds waited = steady - std::exchange(heard_at_, steady);
    bool starts_afresh = true;
    if (last_ && last_->camera == stamp.camera) {
        const Seconds step = stamp.time - last_->time;
        if (step <= Seconds(0) && (!stamp.camera.empty() || step > -furthest_back)) return std::nullopt;
        starts_afresh = step < Seconds(0) || step > waited + furthest_ahead;
    }
    last_ = stamp;
    if (starts_afresh) offset_ = now(steady) - stamp.time;
    offset_ = std::max(offset_, earliest - stamp.time);
    const Seconds time = stamp.time + offset_;
    lead_ = std::max(lead_, time - steady);
    return time;
}

}  // namespace kiroku
