#pragma once

#include <span>

#include "vision/grid/grid.hpp"
#include "vision/grid/point_finder.hpp"

namespace kiroku::vision {

/// The boards, of the given sizes, that the peaks may belong to: one for each regular lattice, the likeliest first.
/// Each may still be a line or two out.
[[nodiscard]] std::vector<Grid> propose_grids(const std::vector<Peak>& peaks, std::span<const int> sizes);

}  // namespace kiroku::vision
