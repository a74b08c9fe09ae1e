#include "vision/input/pyramid.hpp"

#include <opencv2/imgproc.hpp>

namespace kiroku::vision {

const cv::Mat& Pyramid::halved(int times) const {
    while (std::ssize(levels_) <= times) {
        const cv::Mat& whole = levels_.back();
        const cv::Size half = whole.size() / 2;
        cv::Mat next = whole;
        if (!half.empty()) cv::resize(whole(cv::Rect({}, half * 2)), next, half, 0, 0, cv::INTER_AREA);
        levels_.push_back(next);
    }
    return levels_[times];
}

cv::Mat Pyramid::scaled(double scale) const {
    int times = 0;
    while (scale <= 0.5) {
        scale *= 2;
        ++times;
    }
    cv::Mat result;
    cv::resize(halved(times), result, {}, scale, scale, scale < 0.7 ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

bool Pyramid::shows(cv::Point2f pixel) const {
    return cv::Rect2f({-1, -1}, cv::Size2f(size() + cv::Size(1, 1))).contains(pixel);
}

}  // namespace kiroku::vision
