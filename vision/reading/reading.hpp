#pragma once

#include <array>
#include <cassert>

#include <opencv2/core.hpp>

#include "engine/tracking/sighting.hpp"

namespace kiroku::vision {

/// The blue, green, red and unevenness of a point's middle, relative to the board's brightness.
using Look = cv::Vec4f;

/// What the reader makes of one cell. Distances are in cells.
struct CellReading {
    cv::Vec4f logits;            ///< Empty, black, white, hidden.
    float on_grid = 0;           ///< The logit that this is a point of a board at all.
    cv::Point2f offset;          ///< From where the grid has the point, to the point.
    cv::Point2f slip;            ///< From there to the nearest stone. It means nothing unless the cell may hold one.
    std::optional<Edge> beyond;  ///< If the point is outside the picture. It is then hidden.

    Look look;

    [[nodiscard]] cv::Vec4f chances() const;
    [[nodiscard]] float visibility() const { return 1 - chances()[3]; }
    [[nodiscard]] float stone_chance() const;

    /// Whether it may hold a stone, and that stone is well off its middle.
    [[nodiscard]] bool sees_stone_askew() const;
};

/// The readings of a rectangle of cells, named from the point `aa`.
class Reading {
public:
    explicit Reading(cv::Rect cells) : cells_(cells), readings_(cells.area()) {}

    [[nodiscard]] cv::Rect cells() const { return cells_; }
    [[nodiscard]] CellReading& operator[](cv::Point cell) { return readings_[index(cell)]; }
    [[nodiscard]] const CellReading& operator[](cv::Point cell) const { return readings_[index(cell)]; }

    /// By how many levels the average cell's middle stands out. Lines and stones give some; a blank picture none.
    float relief = 0;

private:
    [[nodiscard]] std::size_t index(cv::Point cell) const {
        assert(cells_.contains(cell));
        return (cell.y - cells_.y) * cells_.width + cell.x - cells_.x;
    }

    cv::Rect cells_;
    std::vector<CellReading> readings_;
};

/// Every cell of a rectangle, row by row.
[[nodiscard]] std::vector<cv::Point> cells_in(cv::Rect cells);

[[nodiscard]] inline cv::Point cell_at(Point point) {
    return {point.column, point.row};
}

}  // namespace kiroku::vision
