#pragma once

#include <list>
#include <string_view>
#include <vector>

#include <opencv2/dnn/dnn.hpp>

namespace kiroku::vision {

/// A fully convolutional network from `vision/models`, which takes a picture of any size that 16 divides.
class Network {
public:
    /// `onnx` must outlive the network.
    explicit Network(std::string_view onnx) : onnx_(onnx) {}

    /// Gives a plane of floats for each output. `mean` is the mean colour that the picture is measured against.
    [[nodiscard]] std::vector<cv::Mat> run(const cv::Mat& picture, const cv::Scalar& mean);

private:
    /// OpenCV lays a network out for one size, and doing so again costs more than running it.
    struct SizedNet {
        cv::Size size;
        cv::dnn::Net net;
    };

    cv::dnn::Net& laid_out_for(cv::Size size);

    std::string_view onnx_;
    std::list<SizedNet> nets_;  ///< The most recently used first.
};

[[nodiscard]] inline float sigmoid(float logit) {
    return 1 / (1 + std::exp(-logit));
}

}  // namespace kiroku::vision
