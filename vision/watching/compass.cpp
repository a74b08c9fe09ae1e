#include "vision/watching/compass.hpp"

namespace kiroku::vision {
namespace {

/// Of the remembered stones that are in view, how many are in place, less those that are not.
int agreement(const Board& stones, const Sighting& sighting, int turns) {
    int sum = 0;
    for (const Point point : sighting.points()) {
        const Stone expected = stones[turned(point, stones.size(), turns)];
        if (expected && !sighting[point].hidden) sum += sighting[point].stone == expected ? 1 : -1;
    }
    return sum;
}

int nearest_turns(const std::array<cv::Point2f, 4>& now, const std::array<cv::Point2f, 4>& before) {
    const auto travel = [&](int turns) {
        double sum = 0;
        for (int corner = 0; corner < 4; ++corner) sum += cv::norm(now.at(corner) - before.at((corner + turns) % 4));
        return sum;
    };
    return std::ranges::min({0, 1, 2, 3}, {}, travel);
}

}  // namespace

int Compass::turns_for(const Grid& grid, const Sighting& sighting) const {
    constexpr int clear_lead = 4;
    if (!memory_ || memory_->stones.size() != grid.size()) return grid.turns_to_upright();
    const auto fit = [&](int turns) { return agreement(memory_->stones, sighting, turns); };
    const int nearest = nearest_turns(grid.corners(), memory_->corners);
    const int best = std::ranges::max({0, 1, 2, 3}, {}, fit);
    const bool was_turned = fit(best) >= fit(nearest) + clear_lead && 2 * fit(best) > memory_->stones.stone_count();
    return was_turned ? best : nearest;
}

void Compass::remember(const Grid& grid, const Sighting& sighting) {
    if (!memory_ || memory_->stones.size() != grid.size()) memory_ = Memory{{}, Board(grid.size())};
    memory_->corners = grid.corners();
    for (const Point point : sighting.points()) {
        if (!sighting[point].hidden) memory_->stones.set(point, sighting[point].stone);
    }
}

}  // namespace kiroku::vision
