#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "vision/simulator/render/maths.hpp"

namespace kiroku::sim {

/// The pixels from (`left`, `top`) up to but not including (`right`, `bottom`).
struct Region {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

template <typename Pixel>
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Image(int columns, int rows) : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows) {}

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    [[nodiscard]] Region whole() const { return {0, 0, width, height}; }

    [[nodiscard]] Region clip(Region region) const {
        return {std::max(region.left, 0), std::max(region.top, 0), std::min(region.right, width),
                std::min(region.bottom, height)};
    }
};

/// The light that reaches the sensor.
using Radiance = Image<Rgb>;

/// What the camera delivers: blue, green and red bytes.
using Photo = Image<std::array<std::uint8_t, 3>>;

}  // namespace kiroku::sim
