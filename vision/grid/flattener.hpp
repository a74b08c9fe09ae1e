#pragma once

#include "vision/grid/grid.hpp"
#include "vision/input/pyramid.hpp"

namespace kiroku::vision {

/// How high a usual stone's middle is above the board, in cells.
inline constexpr float stone_height = 0.18F;

/// Seen from low down, a stone shows up to half a cell behind its point. On this plane both stay well inside their own
/// cell. `vision/training/samples.py` has it too.
inline constexpr float halfway = stone_height / 2;

/// Shows a board from straight above, with each point in the middle of a square cell. Beyond the picture is black.
class Flattener {
public:
    /// Covers the board and `margin` cells around it, on the plane `height` above its face.
    Flattener(const Grid& grid, int margin, int pixels_a_cell, float height = halfway);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] float height() const { return height_; }
    [[nodiscard]] cv::Rect cells() const { return cells_; }
    [[nodiscard]] cv::Mat flatten(const Pyramid& picture) const { return flatten(picture, cells_); }
    [[nodiscard]] cv::Mat flatten(const Pyramid& picture, cv::Rect cells) const;

private:
    Grid grid_;
    float height_;
    cv::Rect cells_;
    int pixels_a_cell_;
    int halvings_ = 0;
    cv::Mat whole_pixels_;
    cv::Mat fractions_;
};

}  // namespace kiroku::vision
