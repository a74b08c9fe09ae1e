#pragma once

#include <string_view>

#include <opencv2/core.hpp>

namespace kiroku {

/// One frame of an MJPEG stream of that `size`, halved to fit. It is empty if the frame is broken, as one is now and
/// then.
[[nodiscard]] cv::Mat webcam_picture(std::string_view frame, cv::Size size);

}  // namespace kiroku
