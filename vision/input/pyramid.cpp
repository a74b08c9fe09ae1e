#include "vision/input/pyramid.hpp"

#include <opencv2/imgproc.hpp>

namespace kiroku::vision {
namespace {

cv::Mat half_of(const cv::Mat& whole) {
    const cv::Size size = whole.size() / 2;
    if (size.empty()) return whole;
    cv::Mat half;
    cv::resize(whole(cv::Rect({}, size * 2)), half, size, 0, 0, cv::INTER_AREA);
    return half;
}

}  // namespace

const cv::Mat& Pyramid::halved(int times) const {
    if (std::ssize(levels_) <= times) levels_.resize(times + 1);
    if (make_ && levels_[times].empty()) levels_[times] = make_(times);
    for (int level = 1; levels_[times].empty() && level <= times; ++level) {
        if (levels_[level].empty()) levels_[level] = half_of(levels_[level - 1]);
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

std::optional<Edge> Pyramid::edge_before(cv::Point2f pixel) const {
    const cv::Size2f far(size_);
    const auto [beyond, edge] = std::max({std::pair{-1 - pixel.x, Edge::left},
                                          {pixel.x - far.width, Edge::right},
                                          {-1 - pixel.y, Edge::top},
                                          {pixel.y - far.height, Edge::bottom}});
    return beyond > 0 ? std::optional(edge) : std::nullopt;
}

}  // namespace kiroku::vision
