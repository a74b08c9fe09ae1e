#include "vision/networks/network.hpp"

namespace kiroku::vision {
namespace {

/// Takes each channel to the logarithm of its ratio to its mean, which takes out exposure and the colour of the light.
/// `vision/training/batches.py` does the same.
cv::Mat_<cv::Vec3f> normalising_table(const cv::Scalar& mean) {
    cv::Mat_<cv::Vec3f> table(1, 256);
    for (int channel = 0; channel < 3; ++channel) {
        const auto level = static_cast<float>(0.9 * mean[channel] + 0.1 * (mean[0] + mean[1] + mean[2]) / 3 + 2);
        for (int value = 0; value < table.cols; ++value) {
            table(value)[channel] = 2 * std::log((static_cast<float>(value) / level + 0.15F) / 1.15F);
        }
    }
    return table;
}

}  // namespace

cv::Mat Network::run(const cv::Mat& picture, const cv::Scalar& mean) {
    Maps maps = borrow_maps();
    maps.front().reshape(picture.size(), 3);
    cv::LUT(picture, normalising_table(mean), maps.front().inside());
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const int joins = layers_[i].shape().joins;
        layers_[i].apply(maps[i], joins < 0 ? nullptr : &maps[joins + 1], maps[i + 1]);
    }
    cv::Mat result = maps.back().inside().clone();
    const std::lock_guard lock(mutex_);
    spare_maps_.push_back(std::move(maps));
    return result;
}

Network::Maps Network::borrow_maps() {
    const std::lock_guard lock(mutex_);
    if (spare_maps_.empty()) return Maps(layers_.size() + 1);
    Maps maps = std::move(spare_maps_.back());
    spare_maps_.pop_back();
    return maps;
}

}  // namespace kiroku::vision
