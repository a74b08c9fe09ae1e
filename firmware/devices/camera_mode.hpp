#pragma once

#include <optional>
#include <string>
#include <vector>

#include <opencv2/core.hpp>

namespace kiroku {

/// A size that a camera lists, in one of its formats.
struct ListedSize {
    std::string format;  ///< As libcamera names it: "MJPEG", "YUYV", "SRGGB10_CSI2P".
    cv::Size size;

    bool operator==(const ListedSize&) const = default;
};

struct SensorMode {
    cv::Size size;
    int bits = 0;

    bool operator==(const SensorMode&) const = default;
};

/// For a camera that scales its pictures: the raw mode that surely shows all of the `active` area, if one does. Left
/// alone, a Pi picks the mode nearest the output's size, and some modes are crops.
[[nodiscard]] std::optional<SensorMode> full_view_mode(const std::vector<ListedSize>& raw, cv::Size active);

/// For a camera that gives only the sizes that it lists, as a webcam does: the best of those that show its whole view.
/// Of formats that do as well, the first is taken.
[[nodiscard]] std::optional<ListedSize> full_view_output(std::vector<ListedSize> outputs);

/// The size at which a camera's pictures are read.
[[nodiscard]] cv::Size halved_to_fit(cv::Size size);

}  // namespace kiroku
