#pragma once

#include <mutex>

#include "vision/networks/model.hpp"

namespace kiroku::vision {

/// A fully convolutional network from `vision/models`, which takes a picture of any size that 16 divides. Any thread
/// may run it, so all of a process's tables share one.
class Network {
public:
    explicit Network(std::string_view model) : layers_(read_model(model)) {}

    /// Gives a channel of floats for each output. `mean` is the mean colour that the picture is measured against.
    [[nodiscard]] cv::Mat run(const cv::Mat& picture, const cv::Scalar& mean);

private:
    using Maps = std::vector<FeatureMap>;  ///< The picture, and each layer's output.

    [[nodiscard]] Maps borrow_maps();

    std::vector<Convolution> layers_;
    std::mutex mutex_;
    std::vector<Maps> spare_maps_;  ///< They are large, so there are only as many as have been needed at one time.
};

[[nodiscard]] inline float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

}  // namespace kiroku::vision
