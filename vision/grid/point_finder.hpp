#pragma once

#include "vision/input/pyramid.hpp"
#include "vision/networks/network.hpp"

namespace kiroku::vision {

/// A pixel that seems to be a point of a Go board.
struct Peak {
    cv::Point2f pixel;
    float strength = 0;  ///< From 0 to 1.
};

/// Marks a board's points, under stones or not.
class PointFinder {
public:
    PointFinder();

    /// Looks at the picture scaled to the area of a square of this side. Points should then be 7 to 25 pixels apart.
    [[nodiscard]] std::vector<Peak> find(const Pyramid& picture, int side);

private:
    std::shared_ptr<Network> network_;
};

}  // namespace kiroku::vision
