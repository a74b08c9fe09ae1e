#include "vision/networks/network.hpp"

#include <array>

namespace kiroku::vision {
namespace {

constexpr std::size_t layouts_kept = 6;

/// Each channel as the logarithm of its ratio to its mean, which takes out exposure and the colour of the light.
/// `vision/training/batches.py` does the same.
cv::Mat normalised(const cv::Mat& picture, const cv::Scalar& mean) {
    const std::array shape{1, 3, picture.rows, picture.cols};
    cv::Mat blob(shape.size(), shape.data(), CV_32F);
    std::array<cv::Mat, 3> channels;
    cv::split(picture, channels.data());
    for (int channel = 0; channel < 3; ++channel) {
        const double level = 0.9 * mean[channel] + 0.1 * (mean[0] + mean[1] + mean[2]) / 3 + 2;
        cv::Mat_<float> table(1, 256);
        for (int value = 0; value < table.cols; ++value) {
            table(value) = static_cast<float>(2 * std::log((value / level + 0.15) / 1.15));
        }
        cv::LUT(channels[channel], table, cv::Mat(picture.size(), CV_32F, blob.ptr(0, channel)));
    }
    return blob;
}

}  // namespace

cv::dnn::Net& Network::laid_out_for(cv::Size size) {
    if (const auto found = std::ranges::find(nets_, size, &SizedNet::size); found != nets_.end()) {
        nets_.splice(nets_.begin(), nets_, found);
    } else {
        if (nets_.size() == layouts_kept) nets_.pop_back();
        nets_.push_front({size, cv::dnn::readNetFromONNX(onnx_.data(), onnx_.size())});
    }
    return nets_.front().net;
}

std::vector<cv::Mat> Network::run(const cv::Mat& picture, const cv::Scalar& mean) {
    cv::dnn::Net& net = laid_out_for(picture.size());
    net.setInput(normalised(picture, mean));
    cv::Mat answer = net.forward();
    std::vector<cv::Mat> planes;
    planes.reserve(answer.size[1]);
    for (int i = 0; i < answer.size[1]; ++i) {
        planes.push_back(cv::Mat(answer.size[2], answer.size[3], CV_32F, answer.ptr(0, i)).clone());
    }
    return planes;
}

}  // namespace kiroku::vision
