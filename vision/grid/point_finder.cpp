#include "vision/grid/point_finder.hpp"

#include "embedded/finder_model.hpp"

namespace kiroku::vision {
namespace {

constexpr float faintest_logit = -1.3F;

bool is_summit(const cv::Mat_<float>& map, int x, int y) {
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across) {
            if (map(y + down, x + across) > map(y, x)) return false;
        }
    }
    return true;
}

/// Where a parabola through three samples tops out, from the middle one.
float summit(float before, float middle, float after) {
    return 0.5F * (after - before) / (2 * middle - before - after + 1e-6F);
}

}  // namespace

PointFinder::PointFinder() {
    static const auto shared = std::make_shared<Network>(embedded::finder_model());
    network_ = shared;
}

std::vector<Peak> PointFinder::find(const Pyramid& picture, int side) {
    constexpr int block = 32;
    const int shorter = std::min(picture.size().width, picture.size().height);
    const float scale = static_cast<float>(side) / std::sqrt(static_cast<float>(picture.size().area()));
    if (shorter < block || static_cast<float>(shorter) * scale < block) return {};

    // A border lets points on the picture's very edge be found.
    constexpr int border = 8;
    const cv::Mat small = picture.scaled(scale);
    const auto rest = [](int length) {
        return static_cast<int>(cv::alignSize(length + 2 * border, 16)) - length - border;
    };
    cv::Mat padded;
    cv::copyMakeBorder(small, padded, border, rest(small.rows), border, rest(small.cols),
                       cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, cv::mean(small));
    const cv::Mat_<float> map = network_->run(padded, cv::mean(small));

    std::vector<Peak> peaks;
    for (int y = 1; y + 1 < map.rows; ++y) {
        for (int x = 1; x + 1 < map.cols; ++x) {
            const float logit = map(y, x);
            if (logit < faintest_logit || !is_summit(map, x, y)) continue;
            const cv::Point2f at =
                cv::Point2f(cv::Point(x, y)) +
                cv::Point2f(summit(map(y, x - 1), logit, map(y, x + 1)), summit(map(y - 1, x), logit, map(y + 1, x)));
            peaks.push_back(
                {(at * 2 + cv::Point2f(1 - border, 1 - border)) / scale - cv::Point2f(0.5F, 0.5F), sigmoid(logit)});
        }
    }
    return peaks;
}

}  // namespace kiroku::vision
