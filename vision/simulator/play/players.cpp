#include "vision/simulator/play/players.hpp"

#include <tuple>
#include <utility>

namespace kiroku::sim {

void add_reach(Script& script, Colour player, std::vector<Change> changes, Seconds stay) {
    const Point target = changes.front().point;
    script.reaches.push_back({script.length, stay, player, target, std::move(changes)});
    script.length = script.reaches.back().end();
}

Move Players::think_after(const Moves& first) {
    return player_.choose(position_.after(first), opponent(first.back().colour), dice_);
}

Points Players::agree(Move move) {
    position_ = position_.after(move);
    moves_.push_back(move);
    return position_.last_captures().taken;
}

void Players::play(Move move) {
    const Points captives = agree(move);
    if (move.point) reach(move.colour, {{*move.point, move.colour}});
    if (!captives.empty()) wait(0.8F, 2);
    lift(move.colour, captives);
    wait(0.6F, 1.6F);
}

void Players::take_back() {
    const Move last = moves_.back();
    moves_.pop_back();
    position_ = start_.after(moves_);
    std::vector<Change> changes;
    for (const Point point : shown_.points()) {
        if (shown_[point] != board()[point]) changes.push_back({point, board()[point]});
    }
    if (!changes.empty()) reach(last.colour, changes);
    wait(0.2F, 0.8F);
}

void Players::reach(Reach reach) {
    for (const auto& [point, stone] : reach.changes) {
        if (point == reach.target) std::tie(reach.brings, reach.takes) = std::pair(stone, shown_[point]);
        shown_.set(point, stone);
    }
    reach.start = script_.length;
    script_.length = reach.end();
    script_.reaches.push_back(std::move(reach));
}

void Players::reach(Colour player, std::vector<Change> changes, Seconds stay) {
    const Point target = changes.front().point;
    reach({.stay = stay, .player = player, .target = target, .changes = std::move(changes)});
}

void Players::lift(Colour player, const Points& points) {
    constexpr std::size_t handful = 3;
    std::vector<Change> changes;
    for (const Point point : points) {
        changes.push_back({point, std::nullopt});
        if (changes.size() < handful && point != points.back()) continue;
        reach(player, std::exchange(changes, {}));
        wait(0.2F, 0.6F);
    }
}

void Players::wait(float shortest, float longest) {
    script_.length += Seconds(dice_.between(shortest, longest));
}

}  // namespace kiroku::sim
