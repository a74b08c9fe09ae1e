#pragma once

#include <string_view>

#include "vision/networks/convolution.hpp"

namespace kiroku::vision {

/// Reads a file of `vision/models`. For each layer it holds the six numbers of the shape; the weights; and the gains,
/// biases, means and variances of their batch normalisation. All are of four bytes, little-endian. Every layer but the
/// last ends in a ReLU.
[[nodiscard]] std::vector<Convolution> read_model(std::string_view bytes);

}  // namespace kiroku::vision
