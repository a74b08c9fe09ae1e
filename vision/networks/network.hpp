#pragma once

#include "vision/networks/model.hpp"

namespace kiroku::vision {

/// A fully convolutional network from `vision/models`, which takes a picture of any size that 16 divides.
class Network {
public:
    explicit Network(std::string_view model) : layers_(read_model(model)), maps_(layers_.size() + 1) {}

    /// Gives a channel of floats for each output. `mean` is the mean colour that the picture is measured against.
    [[nodiscard]] cv::Mat run(const cv::Mat& picture, const cv::Scalar& mean);

private:
    std::vector<Convolution> layers_;
    std::vector<FeatureMap> maps_;  ///< The picture, and each layer's output.
};

[[nodiscard]] inline float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

}  // namespace kiroku::vision
