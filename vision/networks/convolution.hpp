#pragma once

#include <span>
#include <vector>

#include <opencv2/core.hpp>

namespace kiroku::vision {

/// Floats, pixel by pixel, inside a frame of zeros one pixel wide. It keeps its memory from one size to the next.
class FeatureMap {
public:
    void reshape(cv::Size size, int count);

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] std::ptrdiff_t row_length() const { return std::ptrdiff_t{size_.width + 2} * count_; }
    [[nodiscard]] float* at(int x, int y) { return &values_[index(x, y)]; }
    [[nodiscard]] const float* at(int x, int y) const { return &values_[index(x, y)]; }

    /// A view of what is inside the frame.
    [[nodiscard]] cv::Mat inside() { return {size_, CV_32FC(count_), at(0, 0), row_length() * sizeof(float)}; }

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return (y + 1) * row_length() + std::ptrdiff_t{x + 1} * count_;
    }

    cv::Size size_;
    int count_ = 0;
    std::vector<float> values_;
};

/// One layer of a network, padded so that each output is centred on its inputs.
///
/// It is written here because Debian 12's libraries are too slow at it: see docs/architecture.md.
class Convolution {
public:
    struct Shape {
        int inputs;
        int outputs;
        int kernel;
        int stride;
        int enlargement;  ///< Each pixel that it computes becomes a square of this side.
        int joins;        ///< The earlier layer whose output is added to this one's, or -1.

        [[nodiscard]] int filters() const { return outputs * enlargement * enlargement; }
        [[nodiscard]] int weights() const { return kernel * kernel * inputs; }
    };

    /// `weights` go by filter, row, column and input. A result under `least` is raised to it.
    Convolution(Shape shape, std::span<const float> weights, std::span<const float> biases, float least);

    [[nodiscard]] const Shape& shape() const { return shape_; }

    /// `joined` is added to the result, if it is given.
    void apply(const FeatureMap& from, const FeatureMap* joined, FeatureMap& to) const;

private:
    Shape shape_;
    float least_;
    cv::Mat_<float> banks_;  ///< A row for each bank of filters: their biases and then their weights, side by side.
};

}  // namespace kiroku::vision
