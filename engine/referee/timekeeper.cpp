#include "engine/referee/timekeeper.hpp"

namespace kiroku {

Timekeeper::Timekeeper(const Clock& clock, const std::vector<Entry>& entries) : clock_(clock) {
    PerColour<TimeLeft> left{full_time(clock.control), full_time(clock.control)};
    for (const Entry& entry : entries) {
        const Colour colour = entry.move.colour;
        charges_.push_back({colour, left[colour], entry.time_left});
        left[colour] = entry.time_left.value_or(left[colour]);
    }
}

void Timekeeper::settle(Seconds now) {
    if (const auto colour = clock_.running) clock_.left[*colour] = clock_.read(*colour, now);
    clock_.since = std::max(clock_.since, now);
}

void Timekeeper::follow(const std::vector<Turn>& turns, bool held, std::optional<Colour> untimed, Seconds now) {
    const auto kept = std::ranges::mismatch(charges_, turns, {}, &Charge::colour, &Turn::colour).in1 - charges_.begin();
    for (; std::ssize(charges_) > kept; charges_.pop_back()) {
        clock_.left[charges_.back().colour] = charges_.back().before;
        clock_.running.reset();
        clock_.since = now;
    }

    const auto side_to_run = [&]() -> std::optional<Colour> {
        if (held || clock_.paused || charges_.empty() || opponent(charges_.back().colour) == untimed) return {};
        return opponent(charges_.back().colour);
    };
    while (charges_.size() < turns.size()) {
        const auto [colour, ended] = turns[charges_.size()];
        if (!ended) break;
        const TimeLeft before = clock_.left[colour];
        settle(*ended);
        clock_.left[colour] = after_moving(clock_.control, clock_.left[colour]);
        charges_.push_back({colour, before, clock_.left[colour]});
        clock_.running = side_to_run();
    }
    if (clock_.running == side_to_run()) return;
    settle(now);
    clock_.running = side_to_run();
}

void Timekeeper::adjust(Colour colour, Seconds change, Seconds now) {
    settle(now);
    Seconds& time = clock_.left[colour].time;
    time = std::clamp(time + change, Seconds(1), longest_time);
}

void Timekeeper::annotate(std::vector<Entry>& entries) const {
    for (std::size_t i = 0; i < std::min(entries.size(), charges_.size()); ++i) {
        entries[i].time_left = charges_[i].after;
    }
}

}  // namespace kiroku
