#pragma once

#include "vision/grid/grid.hpp"
#include "vision/input/pyramid.hpp"

namespace kiroku::vision {

/// Shows a board from straight above, with each point in the middle of a square cell. Beyond the picture is black.
class Flattener {
public:
    /// Covers the board and `margin` cells around it.
    Flattener(const Grid& grid, int margin, int pixels_a_cell);

    [[nodiscard]] cv::Rect cells() const { return cells_; }
    [[nodiscard]] cv::Mat flatten(const Pyramid& picture) const { return flatten(picture, cells_); }
    [[nodiscard]] cv::Mat flatten(const Pyramid& picture, cv::Rect cells) const;

private:
    cv::Rect cells_;
    int pixels_a_cell_;
    int halvings_ = 0;
    cv::Mat whole_pixels_;
    cv::Mat fractions_;
};

}  // namespace kiroku::vision
