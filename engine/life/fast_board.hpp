#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/board/board.hpp"

namespace kiroku::life {

/// An index into a board that has a wall around it. Spot 0 is in the wall, and stands for no spot.
using Spot = int;

enum class Cell : std::uint8_t { empty, black, white, wall };

[[nodiscard]] constexpr Cell cell_of(Colour colour) {
    return colour == Colour::black ? Cell::black : Cell::white;
}
[[nodiscard]] constexpr Cell other(Cell side) {
    return side == Cell::black ? Cell::white : Cell::black;
}

/// A chain's liberties, each counted once for every stone that it touches. The sums tell in constant time whether
/// they are all the same spot.
struct Liberties {
    int count = 0;
    int sum = 0;
    int squares = 0;

    void add(Spot spot, int times = 1) { *this += {times, times * spot, times * spot * spot}; }
    void operator+=(Liberties more) { *this = {count + more.count, sum + more.sum, squares + more.squares}; }
    [[nodiscard]] bool at_most_one() const { return std::int64_t{count} * squares == std::int64_t{sum} * sum; }
    [[nodiscard]] Spot only() const { return sum / count; }
};

/// A board for playing millions of moves a second. It changes in place and knows only simple ko.
class FastBoard {
public:
    static constexpr int stride = largest_size + 1;
    static constexpr int spots = stride * (largest_size + 2) + 1;
    static constexpr std::array sides{-stride, -1, 1, stride};
    static constexpr std::array corners{-stride - 1, -stride + 1, stride - 1, stride + 1};

    /// The chain that a stone would belong to.
    struct Prospect {
        Liberties liberties;
        int stones = 1;
        int captures = 0;
    };

    /// A photo or a set-up may have chains with no liberty, which play never leaves. They are taken off.
    explicit FastBoard(const Board& board);

    [[nodiscard]] static Spot spot_of(Point point) { return (point.row + 1) * stride + point.column + 1; }

    [[nodiscard]] Cell operator[](Spot spot) const { return cells_[spot]; }
    [[nodiscard]] std::span<const std::int16_t> empties() const {
        return {empties_.data(), static_cast<std::size_t>(empty_count_)};
    }
    [[nodiscard]] Spot ko() const { return ko_; }
    [[nodiscard]] Liberties liberties(Spot stone) const { return liberties_[head_[stone]]; }
    [[nodiscard]] int chain_size(Spot stone) const { return sizes_[head_[stone]]; }
    [[nodiscard]] bool same_chain(Spot a, Spot b) const { return head_[a] == head_[b]; }
    [[nodiscard]] Prospect prospect(Cell side, Spot spot) const;

    /// How many of the spots at these offsets hold `cell`.
    [[nodiscard]] int around(Spot spot, const std::array<int, 4>& offsets, Cell cell) const {
        int found = 0;
        for (const int offset : offsets) found += cells_[spot + offset] == cell ? 1 : 0;
        return found;
    }

    template <typename Visit>
    void each_stone(Spot first, Visit visit) const {
        visit(first);
        for (Spot stone = next_[first]; stone != first; stone = next_[stone]) visit(stone);
    }

    /// Plays a move that is not suicide. Gives one of the captured stones, or 0.
    Spot play(Cell side, Spot spot);
    void pass() { ko_ = 0; }

private:
    void add_stone(Cell side, Spot spot);
    void join(Spot a, Spot b);
    void remove_chain(Spot first);
    void mark_empty(Spot spot);

    std::array<Cell, spots> cells_{};
    std::array<std::int16_t, spots> head_{};
    std::array<std::int16_t, spots> next_{};  ///< Each chain is a ring.
    std::array<std::int16_t, spots> sizes_{};
    std::array<Liberties, spots> liberties_{};
    std::array<std::int16_t, spots> empties_{};
    std::array<std::int16_t, spots> place_in_empties_{};
    int empty_count_ = 0;
    Spot ko_ = 0;
};

}  // namespace kiroku::life
