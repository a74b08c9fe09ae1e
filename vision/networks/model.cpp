#include "vision/networks/model.hpp"

#include <bit>
#include <cassert>
#include <cmath>
#include <cstring>
#include <limits>

namespace kiroku::vision {
namespace {

static_assert(std::endian::native == std::endian::little);

template <typename T>
std::vector<T> take(std::string_view& bytes, int count) {
    std::vector<T> items(count);
    const std::size_t length = items.size() * sizeof(T);
    assert(length <= bytes.size());
    std::memcpy(items.data(), bytes.data(), length);
    bytes.remove_prefix(length);
    return items;
}

/// The normalisation is kept apart in the file so that training can go on from it. Here it is folded in.
Convolution take_layer(std::string_view& bytes) {
    constexpr float least_variance = 1e-5F;
    const auto shape = take<Convolution::Shape>(bytes, 1).front();
    std::vector weights = take<float>(bytes, shape.filters() * shape.weights());
    const std::vector gains = take<float>(bytes, shape.filters());
    std::vector biases = take<float>(bytes, shape.filters());
    const std::vector means = take<float>(bytes, shape.filters());
    const std::vector variances = take<float>(bytes, shape.filters());
    for (int filter = 0; filter < shape.filters(); ++filter) {
        const float scale = gains[filter] / std::sqrt(variances[filter] + least_variance);
        for (int i = 0; i < shape.weights(); ++i) weights[filter * shape.weights() + i] *= scale;
        biases[filter] -= means[filter] * scale;
    }
    return {shape, weights, biases, bytes.empty() ? std::numeric_limits<float>::lowest() : 0};
}

}  // namespace

std::vector<Convolution> read_model(std::string_view bytes) {
    std::vector<Convolution> layers;
    while (!bytes.empty()) layers.push_back(take_layer(bytes));
    return layers;
}

}  // namespace kiroku::vision
