#include "vision/simulator/play/players.hpp"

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

void Players::reach(Colour player, std::vector<Change> changes, Seconds stay) {
    add_reach(script_, player, std::move(changes), stay);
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
