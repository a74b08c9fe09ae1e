#include "vision/watching/compass.hpp"

#include "vision/reading/reading.hpp"

namespace kiroku::vision {
namespace {

constexpr std::array all_turns{0, 1, 2, 3};

/// Of the remembered stones that are in view, how many are in place, less those that are not.
template <typename Rename>
int agreement(const Board& stones, const Sighting& sighting, Rename remembered_as) {
    int sum = 0;
    for (const Point point : sighting.points()) {
        const Point there = remembered_as(point);
        const Stone expected = on_board(there, stones.size()) ? stones[there] : std::nullopt;
        if (expected && !sighting[point].hidden) sum += sighting[point].stone == expected ? 1 : -1;
    }
    return sum;
}

/// The choice that the stones clearly favour, or else `usual`.
template <typename Choices, typename Fit>
auto favoured(const Choices& choices, typename Choices::value_type usual, const Board& stones, Fit fit) {
    constexpr int clear_lead = 4;
    const auto best = std::ranges::max(choices, {}, fit);
    return fit(best) >= fit(usual) + clear_lead && 2 * fit(best) > stones.stone_count() ? best : usual;
}

int nearest_turns(const Corners& now, const Corners& before) {
    const auto travel = [&](int turns) {
        double sum = 0;
        for (int corner = 0; corner < 4; ++corner) sum += cv::norm(now.at(corner) - before.at((corner + turns) % 4));
        return sum;
    };
    return std::ranges::min(all_turns, {}, travel);
}

}  // namespace

int Compass::turns_for(const Grid& grid, const Sighting& sighting) const {
    const int size = grid.size();
    const int nearest = size_ == size ? nearest_turns(grid.corners(), corners_) : grid.turns_to_upright();
    if (stones_.size() != size) return nearest;
    return favoured(all_turns, nearest, stones_, [&](int turns) {
        return agreement(stones_, sighting, [&](Point point) { return turned(point, size, turns); });
    });
}

cv::Point Compass::slip_of(const Sighting& sighting) const {
    if (stones_.size() != sighting.size()) return {};
    return favoured(cells_in({-2, -2, 5, 5}), {}, stones_, [&](cv::Point slip) {
        return agreement(stones_, sighting, [&](Point point) {
            return Point{point.column - slip.x, point.row - slip.y};
        });
    });
}

void Compass::remember(const Grid& grid) {
    size_ = grid.size();
    corners_ = grid.corners();
}

}  // namespace kiroku::vision
