#include "vision/networks/convolution.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace kiroku::vision {
namespace {

// The sums of a tile of pixels and a bank of filters stay in registers: 12 of x86's 16, and 20 of ARM's 32.
// After a change, see in the assembly for both that they still do.
constexpr std::ptrdiff_t bank = 16;
#ifdef __x86_64__
constexpr std::ptrdiff_t lanes = 8;
constexpr std::ptrdiff_t tile = 6;
#else
constexpr std::ptrdiff_t lanes = 4;
constexpr std::ptrdiff_t tile = 5;
#endif

/// What is read or written as vectors is in a `cv::Mat`, which is aligned for them.
using Vector [[gnu::vector_size(lanes * sizeof(float))]] = float;

/// Where a tile's pixels take their inputs from. Each row of a window is one run of floats.
struct Windows {
    std::array<const float*, tile> corners;
    int rows;
    std::ptrdiff_t run;
    std::ptrdiff_t row_length;
};

/// Writes a bank's sums for each pixel, `step` floats apart.
[[gnu::always_inline]] inline void weigh(const Windows& windows, const float* weights, float* sums,
                                         std::ptrdiff_t step) {
    constexpr std::ptrdiff_t vectors = bank / lanes;
    const auto* column = reinterpret_cast<const Vector*>(weights);
    std::array<Vector, tile * vectors> held;
#pragma GCC unroll 24
    for (std::ptrdiff_t i = 0; i < tile * vectors; ++i) held[i] = column[i % vectors];
    for (int row = 0; row < windows.rows; ++row) {
        const std::ptrdiff_t first = row * windows.row_length;
        for (std::ptrdiff_t input = first; input < first + windows.run; ++input) {
            column += vectors;
#pragma GCC unroll 24
            for (std::ptrdiff_t i = 0; i < tile * vectors; ++i) {
                held[i] += column[i % vectors] * windows.corners[i / vectors][input];
            }
        }
    }
#pragma GCC unroll 24
    for (std::ptrdiff_t i = 0; i < tile * vectors; ++i) {
        reinterpret_cast<Vector*>(sums + i / vectors * step)[i % vectors] = held[i];
    }
}

using Weigher = void (*)(const Windows&, const float*, float*, std::ptrdiff_t);

#ifdef __x86_64__
[[gnu::target("fma")]] void weigh_fused(const Windows& windows, const float* weights, float* sums,
                                        std::ptrdiff_t step) {
    weigh(windows, weights, sums, step);
}

Weigher fastest_weigher() {
    return __builtin_cpu_supports("fma") ? weigh_fused : weigh;
}
#else
Weigher fastest_weigher() {
    return weigh;
}
#endif

}  // namespace

void FeatureMap::reshape(cv::Size size, int count) {
    if (size == size_ && count == count_) return;
    size_ = size;
    count_ = count;
    values_.assign(row_length() * (size.height + 2), 0);
}

Convolution::Convolution(Shape shape, std::span<const float> weights, std::span<const float> biases, float least)
    : shape_(shape),
      least_(least),
      banks_(cv::divUp(shape.filters(), bank), static_cast<int>(bank) * (shape.weights() + 1), 0.F) {
    assert(shape.kernel - shape.stride == 0 || shape.kernel - shape.stride == 2);
    for (int filter = 0; filter < shape.filters(); ++filter) {
        float* column = banks_[static_cast<int>(filter / bank)] + filter % bank;
        column[0] = biases[filter];
        for (int i = 0; i < shape.weights(); ++i) column[(i + 1) * bank] = weights[filter * shape.weights() + i];
    }
}

void Convolution::apply(const FeatureMap& from, const FeatureMap* joined, FeatureMap& to) const {
    const cv::Size size = from.size() / shape_.stride;
    const int pad = (shape_.kernel - shape_.stride) / 2;
    const int side = shape_.enlargement;
    const std::ptrdiff_t outputs = shape_.outputs;
    const auto filters = banks_.rows * bank;
    const Weigher weigher = fastest_weigher();
    to.reshape(size * side, shape_.outputs);

    const auto store = [&](const float* sums, cv::Point pixel) {
        for (int y = pixel.y * side; y < (pixel.y + 1) * side; ++y, sums += side * outputs) {
            float* out = to.at(pixel.x * side, y);
            std::transform(sums, sums + side * outputs, out,
                           [least = least_](float sum) { return std::max(sum, least); });
            if (joined == nullptr) continue;
            std::transform(out, out + side * outputs, joined->at(pixel.x * side, y), out, std::plus());
        }
    };

    cv::Mat_<float> sums(tile, static_cast<int>(filters));
    Windows windows{{}, shape_.kernel, std::ptrdiff_t{shape_.kernel} * shape_.inputs, from.row_length()};
    std::array<cv::Point, tile> pixels;
    for (cv::Point next; next.y < size.height;) {
        // The last tile repeats the last pixel.
        for (std::ptrdiff_t i = 0; i < tile; ++i) {
            pixels[i] = next.y < size.height ? next : pixels[i - 1];
            windows.corners[i] = from.at(pixels[i].x * shape_.stride - pad, pixels[i].y * shape_.stride - pad);
            next = next.x + 1 < size.width ? next + cv::Point(1, 0) : cv::Point(0, next.y + 1);
        }
        for (int row = 0; row < banks_.rows; ++row) weigher(windows, banks_[row], sums[0] + row * bank, filters);
        for (int i = 0; i < tile; ++i) store(sums[i], pixels[i]);
    }
}

}  // namespace kiroku::vision
