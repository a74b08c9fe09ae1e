#include "vision/simulator/play/performance.hpp"

namespace kiroku::sim {
namespace {

/// How far a movement has got, from 0 to 1, with a gentle start and stop.
float progress(Seconds elapsed, Seconds lasting) {
    const auto share = static_cast<float>(std::clamp(elapsed / lasting, 0.0, 1.0));
    return share * share * (3 - 2 * share);
}

Hand hand_of(const Reach& reach, int size, Seconds now) {
    constexpr Seconds glide{0.3};
    const float there = progress(std::min(now - reach.start, reach.end() - now), Reach::travel);
    const float astray = reach.detour ? progress(reach.arrives_at() - now, glide) : 0;
    const Point detour = reach.detour.value_or(reach.target);
    const auto between = [&](int target, int first) {
        return std::lerp(static_cast<float>(target), static_cast<float>(first), astray);
    };
    const auto seat = static_cast<float>(reach.player == Colour::black ? size + 5 : -6);
    return {reach.player,
            between(reach.target.column, detour.column),
            std::lerp(seat, between(reach.target.row, detour.row), there),
            there < 1 || (astray > 0 && astray < 1),
            reach.gesture,
            now < reach.changes_at() ? reach.brings : reach.takes};
}

bool hides(const Hand& hand, Point point) {
    const float along = (static_cast<float>(point.row) - hand.row) * (hand.player == Colour::black ? 1.F : -1.F);
    const float widest = hand.gesture == Gesture::leaning ? 4 : 2.5F;
    return along > -1 && std::abs(static_cast<float>(point.column) - hand.column) < std::min(1.2F + along / 2, widest);
}

}  // namespace

Moment Performance::at(Seconds now) {
    const auto is_due = [&](Seconds time) { return time > before_ && time <= now; };
    const auto so_far = [&](const std::vector<Seconds>& times) {
        return static_cast<int>(std::ranges::upper_bound(times, now) - times.begin());
    };
    std::vector<Hand> hands;
    for (const Reach& reach : script_.reaches) {
        if (reach.start > now) break;
        if (now < reach.end()) hands.push_back(hand_of(reach, script_.size, now));
        if (!is_due(reach.changes_at())) continue;
        for (const Change& change : reach.changes) board_.set(change.point, change.stone);
    }
    Moment moment{board_, hands, so_far(script_.bumps), so_far(script_.light_changes)};
    for (const Press& press : script_.presses) {
        if (is_due(press.at)) moment.presses.push_back(press.command);
    }
    before_ = now;
    return moment;
}

Sighting glance(const Moment& moment, float misread, Dice& dice) {
    constexpr std::array<Stone, 3> stones{std::nullopt, Colour::black, Colour::white};
    Sighting sighting = sighting_of(moment.board);
    for (const Point point : sighting.points()) {
        Glimpse& glimpse = sighting[point];
        if (std::ranges::any_of(moment.hands, [&](const Hand& hand) { return hides(hand, point); })) {
            glimpse = Glimpse::unknown();
        } else if (dice.chance(misread)) {
            const auto truth = std::ranges::find(stones, glimpse.stone) - stones.begin();
            glimpse = {stones.at((truth + 1 + dice.below(2)) % 3), false, dice.between(0.5F, 1)};
        }
    }
    for (const Hand& hand : moment.hands) {
        constexpr float likelier = 25;
        if (!hand.held || hand.moving || !dice.chance(likelier * misread)) continue;
        const Point under{static_cast<int>(hand.column), static_cast<int>(hand.row)};
        sighting[under] = {hand.held, false, dice.between(0.5F, 1)};
    }
    return sighting;
}

}  // namespace kiroku::sim
