#pragma once

#include <deque>

#include <opencv2/core.hpp>

namespace kiroku::vision {

/// A picture, and its halvings as they come to be needed.
class Pyramid {
public:
    explicit Pyramid(const cv::Mat& picture) : levels_{picture} {}

    [[nodiscard]] cv::Size size() const { return levels_.front().size(); }
    [[nodiscard]] const cv::Mat& halved(int times) const;

    /// The picture at `scale` times its size, without aliasing.
    [[nodiscard]] cv::Mat scaled(double scale) const;

    [[nodiscard]] bool shows(cv::Point2f pixel) const;

private:
    mutable std::deque<cv::Mat> levels_;
};

}  // namespace kiroku::vision
