#pragma once

#include "vision/grid/flattener.hpp"
#include "vision/networks/network.hpp"
#include "vision/reading/reading.hpp"

namespace kiroku::vision {

/// Says what is on each point of a flattened board.
class PointReader {
public:
    static constexpr int pixels_a_cell = 16;

    PointReader();

    /// Reads some of the flattener's cells. `mean` is the whole board's mean colour.
    [[nodiscard]] Reading read(const Pyramid& picture, const Flattener& flattener, cv::Rect cells,
                               const cv::Scalar& mean);

    /// Reads a whole board, and `margin` cells around it.
    [[nodiscard]] Reading read(const Pyramid& picture, const Grid& grid, int margin = 1);

    /// Another opinion, from a different view of the same cells. The reader errs differently in each. The mirrored
    /// ones also lose any strong colour cast. All are level with the stones, so they say little about the lines.
    enum class View { mirrored, upside_down, upside_down_mirrored };
    [[nodiscard]] Reading read_again(const Pyramid& picture, const Grid& grid, View view);

private:
    std::shared_ptr<Network> network_;
};

/// The mean colour of a flattened board, without its margin of `margin` cells.
[[nodiscard]] cv::Scalar board_colour(const cv::Mat& flat, int size, int margin);

}  // namespace kiroku::vision
