#pragma once

#include "vision/grid/flattener.hpp"

namespace kiroku::vision {

/// Tells from a thumbnail of the board which cells need reading again. It is all the work that a still picture costs.
class ChangeMap {
public:
    ChangeMap(const Grid& grid, const Pyramid& picture);

    void look(const Pyramid& picture);

    /// Whether anything differs from the frame before.
    [[nodiscard]] bool is_moving() const { return moving_; }

    /// Whether a cell differs from when it was last read.
    [[nodiscard]] bool is_stale(cv::Point cell) const { return stale_(cell - flattener_.cells().tl()) != 0; }

    /// The rectangle around the stale cells. It is empty if there are none.
    [[nodiscard]] cv::Rect stale_cells() const;

    void mark_read(cv::Rect cells);

    /// The board's mean colour now.
    [[nodiscard]] cv::Scalar board_colour() const;

private:
    Flattener flattener_;
    cv::Mat now_;
    cv::Mat as_read_;
    cv::Mat_<std::uint8_t> stale_;
    bool moving_ = false;
};

}  // namespace kiroku::vision
