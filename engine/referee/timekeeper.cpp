#include "engine/referee/timekeeper.hpp"

#include <cassert>
#include <map>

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

Timekeeper::Timekeeper(const Clock& clock, const std::vector<Entry>& entries) : clock_(clock) {
    PerColour<TimeLeft> left{full_time(clock.control), full_time(clock.control)};
    for (const Entry& entry : entries) {
        const Colour colour = entry.move.colour;
        charges_.push_back({{entry.id, colour}, left[colour], entry.time_left});
        left[colour] = entry.time_left.value_or(left[colour]);
    }
}

void Timekeeper::settle(Seconds now) {
    if (const auto colour = clock_.running) clock_.left[*colour] = clock_.read(*colour, now);
    clock_.since = std::max(clock_.since, now);
}

std::size_t Timekeeper::refund(const std::vector<Turn>& turns, Seconds now) {
    std::map<TurnId, std::size_t> places;
    for (std::size_t i = 0; i < turns.size(); ++i) places[turns[i].id] = i;
    std::size_t kept = 0;
    std::size_t next = 0;
    for (std::size_t i = 0; i < charges_.size(); ++i) {
        const auto found = places.find(charges_[i].id);
        if (found == places.end()) continue;
        kept = i + 1;
        next = std::max(next, found->second + 1);
    }
    // A stone that was slid to another point is another play, but the same turn.
    while (kept < charges_.size() && next < turns.size() && charges_[kept].id.second == turns[next].id.second) {
        charges_[kept++].id = turns[next++].id;
    }
    for (; charges_.size() > kept; charges_.pop_back()) {
        clock_.left[charges_.back().id.second] = charges_.back().before;
        clock_.running.reset();
        clock_.since = now;
    }
    return next;
}

void Timekeeper::follow(const std::vector<Turn>& turns, bool held, std::optional<Colour> untimed, Seconds now) {
    std::size_t next = refund(turns, now);
    const auto side_to_run = [&]() -> std::optional<Colour> {
        if (held || clock_.paused || next == 0) return {};
        const Colour side = opponent(turns[next - 1].id.second);
        return side == untimed ? std::nullopt : std::optional(side);
    };
    while (next < turns.size()) {
        const auto [id, ended] = turns[next];
        if (!ended) break;
        const Colour colour = id.second;
        const TimeLeft before = clock_.left[colour];
        settle(*ended);
        clock_.left[colour] = after_moving(clock_.control, clock_.left[colour]);
        charges_.push_back({id, before, clock_.left[colour]});
        ++next;
        clock_.running = side_to_run();
    }
    if (clock_.running == side_to_run()) return;
    settle(now);
    clock_.running = side_to_run();
}

void Timekeeper::follow_correction(const std::vector<Turn>& turns, const std::vector<Entry>& entries, Seconds now) {
    assert(turns.size() == entries.size());
    const std::size_t charged = refund(turns, now);
    settle(now);
    for (Charge& charge : charges_) {
        const auto turn = std::ranges::find(turns, charge.id, &Turn::id);
        if (turn != turns.end()) charge.after = entries[turn - turns.begin()].time_left;
    }
    for (std::size_t i = charged; i < turns.size() && turns[i].ended; ++i) {
        TimeLeft& left = clock_.left[turns[i].id.second];
        charges_.push_back({turns[i].id, left, entries[i].time_left});
        left = entries[i].time_left.value_or(after_moving(clock_.control, left));
    }
}

void Timekeeper::adjust(Colour colour, Seconds change, Seconds now) {
    settle(now);
    Seconds& time = clock_.left[colour].time;
    time = std::clamp(time + change, Seconds(1), longest_time);
}

Clock Timekeeper::stopped(Seconds now) const {
    return {.control = clock_.control,
            .left = {clock_.read(Colour::black, now), clock_.read(Colour::white, now)},
            .paused = clock_.paused};
}

void Timekeeper::annotate(std::vector<Entry>& entries) const {
    std::map<TurnId, std::optional<TimeLeft>> left;
    for (const Charge& charge : charges_) left[charge.id] = charge.after;
    for (Entry& entry : entries) {
        if (!entry.time_left) entry.time_left = left[{entry.id, entry.move.colour}];
    }
}

Clock clock_after(const TimeControl& control, const std::vector<Entry>& entries) {
    Clock clock{control, {full_time(control), full_time(control)}};
    for (const Entry& entry : entries) {
        if (entry.time_left) clock.left[entry.move.colour] = *entry.time_left;
    }
    return clock;
}

std::vector<Timekeeper::Turn> turns_of(const Line& line, const Terms& terms, const Facts& facts) {
    const std::vector<int> indices = play_indices(line, terms);
    std::vector<Timekeeper::Turn> turns;
    for (std::size_t i = 0; i < indices.size(); ++i) {
        const Play& play = line[indices[i]].play;
        const bool is_inferred_pass = i + 1 < indices.size() && indices[i + 1] == indices[i];
        turns.push_back(is_inferred_pass
                            ? Timekeeper::Turn{{play.id, opponent(play.move.colour)}, play.when.by}
                            : Timekeeper::Turn{{play.id, play.move.colour}, end_of_turn(line, indices[i], facts)});
    }
    return turns;
}

}  // namespace kiroku
