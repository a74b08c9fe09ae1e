#pragma once

#include <bitset>

#include "engine/board/board.hpp"

namespace kiroku {

/// Points as bits, for comparing whole boards many thousand times.
class PointSet {
public:
    [[nodiscard]] bool has(Point point) const { return bits_[index(point)]; }
    [[nodiscard]] int count() const { return static_cast<int>(bits_.count()); }
    void set(Point point, bool is_in = true) { bits_[index(point)] = is_in; }

    [[nodiscard]] Points on(const Board& board) const {
        Points points;
        if (bits_.none()) return points;
        std::ranges::copy_if(board.points(), std::back_inserter(points), [&](Point point) { return has(point); });
        return points;
    }

    friend PointSet operator|(PointSet a, const PointSet& b) { return a.bits_ |= b.bits_, a; }
    friend PointSet operator&(PointSet a, const PointSet& b) { return a.bits_ &= b.bits_, a; }
    friend PointSet operator-(PointSet a, const PointSet& b) { return a.bits_ &= ~b.bits_, a; }

private:
    [[nodiscard]] static std::size_t index(Point point) { return point.row * largest_size + point.column; }

    std::bitset<std::size_t{largest_size} * largest_size> bits_;
};

using StoneSets = PerColour<PointSet>;

[[nodiscard]] inline StoneSets sets_of(const Board& board) {
    StoneSets sets;
    for (const Point point : board.points()) {
        if (const Stone stone = board[point]) sets[*stone].set(point);
    }
    return sets;
}

}  // namespace kiroku
