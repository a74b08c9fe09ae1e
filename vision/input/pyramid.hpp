#pragma once

#include <deque>
#include <functional>

#include <opencv2/core.hpp>

#include "engine/tracking/sighting.hpp"

namespace kiroku::vision {

/// A picture and its halvings, each made when it is first needed. It is for one thread.
class Pyramid {
public:
    /// Makes the picture, halved so many times.
    using Maker = std::function<cv::Mat(int halvings)>;

    Pyramid() : Pyramid(cv::Mat()) {}
    explicit Pyramid(const cv::Mat& picture) : size_(picture.size()), levels_{picture} {}

    /// For a picture whose halvings can be had for less than the whole.
    Pyramid(cv::Size size, Maker make) : size_(size), make_(std::move(make)) {}

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] const cv::Mat& whole() const { return halved(0); }
    [[nodiscard]] const cv::Mat& halved(int times) const;

    /// The picture at `scale` times its size, without aliasing.
    [[nodiscard]] cv::Mat scaled(double scale) const;

    /// The edge that a pixel is furthest beyond, unless the picture shows it.
    [[nodiscard]] std::optional<Edge> edge_before(cv::Point2f pixel) const;
    [[nodiscard]] bool shows(cv::Point2f pixel) const { return !edge_before(pixel); }

private:
    cv::Size size_;
    Maker make_;
    mutable std::deque<cv::Mat> levels_;
};

}  // namespace kiroku::vision
