#pragma once

#include <mutex>

#include "engine/tracking/sighting.hpp"
#include "ui/display/page.hpp"
#include "vision/grid/grid.hpp"

namespace kiroku {

/// A picture, with what was made of it.
struct SeenFrame {
    cv::Mat picture;
    std::optional<vision::Corners> corners;
    std::optional<Sighting> sighting;

    /// The corners as shares of the picture's sides, if there are any.
    [[nodiscard]] std::vector<cv::Point2d> outline() const;
};

/// What the camera sees now, for people who are aiming it. It is never stored. Any thread may look.
class LatestFrame {
public:
    void set(SeenFrame frame);
    [[nodiscard]] SeenFrame get() const;

    // These give nothing if there is no picture.
    [[nodiscard]] std::string jpeg() const;
    [[nodiscard]] ui::Viewfinder viewfinder() const;

private:
    mutable std::mutex mutex_;
    SeenFrame frame_;
};

}  // namespace kiroku
