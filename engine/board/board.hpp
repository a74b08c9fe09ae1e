#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/board/colour.hpp"
#include "engine/board/point_map.hpp"

namespace kiroku {

/// Stones on a square grid. It knows no rules.
class Board {
public:
    explicit Board(int size) : stones_(size) {}

    [[nodiscard]] int size() const { return stones_.size(); }
    [[nodiscard]] const Points& points() const { return stones_.points(); }
    [[nodiscard]] Neighbours neighbours(Point point) const { return {point, size()}; }
    [[nodiscard]] Stone operator[](Point point) const { return stones_[point]; }
    [[nodiscard]] Points stones(Colour colour) const;
    [[nodiscard]] int stone_count() const;

    /// Equal for equal positions of one size.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    bool operator==(const Board&) const = default;

    void set(Point point, Stone stone);
    void set(const Points& points, Stone stone);

private:
    std::uint64_t hash_ = 0;
    PointMap<Stone> stones_;
};

[[nodiscard]] Board turned(const Board& board, int quarter_turns);

/// 'X' for black, 'O' for white and '.' for empty.
[[nodiscard]] constexpr char symbol(Stone stone) {
    if (!stone) return '.';
    return stone == Colour::black ? 'X' : 'O';
}

/// The board's symbols, a string for each row from the top.
[[nodiscard]] std::vector<std::string> rows(const Board& board);

}  // namespace kiroku
