#pragma once

#include <span>

#include "vision/grid/grid.hpp"
#include "vision/input/pyramid.hpp"
#include "vision/reading/reading.hpp"

// The reader also says which cells are points of a board, and exactly where. That checks and corrects a grid, for far
// less than finding it again.
namespace kiroku::vision {

/// How much the picture shows of one of a board's outer lines.
enum class Border {
    cut_off,
    absent,  ///< Its place is in the picture, but it is covered or not there. The table can pass for a sleeve.
    in_picture,
    seen_to_end
};

/// How well a grid lies on the board that was read through it.
struct Alignment {
    float in_picture = 0;    ///< The share of points that are inside the picture.
    float visible = 0;       ///< The share of those that nothing covers.
    float on_board = 0;      ///< The share of those that look like points of a board.
    float weakest_edge = 1;  ///< The same share on the worst of the four outer lines.
    int open_sides = 0;      ///< On how many sides the points carry on past the edge.
    float offset = 0;        ///< How far off the points are on average, in cells.
    float relief = 0;        ///< The reading's. The reader alone would take a dark or covered lens for an empty board.
    std::array<Border, 4> borders{};  ///< In opposite pairs.

    /// Whether the grid is on a board's lines, though perhaps not the right ones.
    [[nodiscard]] bool on_lines() const { return visible > 0.3F && on_board > 0.7F && relief > 0.8F; }
    [[nodiscard]] bool edges_agree() const { return weakest_edge > 0.5F && open_sides == 0; }
    [[nodiscard]] float quality() const {
        return on_board * (0.75F + 0.25F * weakest_edge) - offset - 0.04F * static_cast<float>(open_sides);
    }
    [[nodiscard]] bool has(Border border) const { return std::ranges::count(borders, border) > 0; }
    [[nodiscard]] bool shows_size() const {
        return std::max(std::min(borders[0], borders[1]), std::min(borders[2], borders[3])) == Border::seen_to_end;
    }
    [[nodiscard]] bool is_snug() const { return offset < 0.07F; }
};

[[nodiscard]] Alignment alignment_of(const Reading& reading, int size);

/// Whether as much of the grid as the picture shows is on a board's points, with at least one true edge.
[[nodiscard]] bool is_part_of_a_board(const Reading& reading, int size);

/// The grid moved to where the reader saw the points.
[[nodiscard]] Grid corrected(const Grid& grid, const Reading& reading);

/// The grid moved by as much as the stones are off it: they may be taller than most, or pushed in rows.
[[nodiscard]] Grid on_stones(const Grid& grid, const Reading& reading);

/// The board, of one of the sizes, that best covers the cells that look like points. It may reach out of the picture.
[[nodiscard]] cv::Rect likeliest_square(const Reading& reading, const Grid& grid, const Pyramid& picture,
                                        std::span<const int> sizes);

}  // namespace kiroku::vision
