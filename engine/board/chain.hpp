#pragma once

#include <bitset>
#include <vector>

#include "engine/board/board.hpp"

namespace kiroku {

/// Points that are joined along the lines, and the points around them.
struct Area {
    Points inside;
    Points border;
};

/// The area that spreads from `start` over points that pass a test.
template <typename Test>
[[nodiscard]] Area flood(int size, Point start, Test joins) {
    std::bitset<std::size_t{largest_size} * largest_size> reached;
    const auto reach = [&](Point point) {
        auto bit = reached[point.row * largest_size + point.column];
        const bool first_time = !bit;
        bit = true;
        return first_time;
    };
    Area area{{start}, {}};
    reach(start);
    for (std::size_t i = 0; i < area.inside.size(); ++i) {
        for (const Point next : Neighbours(area.inside[i], size)) {
            if (reach(next)) (joins(next) ? area.inside : area.border).push_back(next);
        }
    }
    return area;
}

/// Every separate area of points that pass a test.
template <typename Test>
[[nodiscard]] std::vector<Area> areas(int size, Test joins) {
    std::vector<Area> found;
    PointMap<bool> taken(size);
    for (const Point start : all_points(size)) {
        if (taken[start] || !joins(start)) continue;
        found.push_back(flood(size, start, joins));
        for (const Point point : found.back().inside) taken[point] = true;
    }
    return found;
}

/// Stones of one colour that are joined along the lines, and the empty points next to them.
struct Chain {
    Colour colour;
    Points stones;
    Points liberties;

    [[nodiscard]] bool in_atari() const { return liberties.size() == 1; }
};

/// The chain of the stone on `point`.
[[nodiscard]] Chain chain_at(const Board& board, Point point);

[[nodiscard]] std::vector<Chain> chains(const Board& board);

/// The stones that one move takes off the board.
struct Captures {
    Points taken;  ///< The opponent's.
    Points lost;   ///< The player's own, by suicide.

    bool operator==(const Captures&) const = default;
};

/// Puts a stone down, then takes off the opponent's chains that have no liberty, then the player's own.
Captures place(Board& board, Colour colour, Point point);

}  // namespace kiroku
