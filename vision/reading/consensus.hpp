#pragma once

#include "vision/reading/reading.hpp"

namespace kiroku::vision {

struct Consensus {
    Sighting sighting;
    Points doubtful;  ///< Where any one reading is unsure, or disagrees.
};

/// Merges several readings of one photo, and settles close calls by how the photo's other points look.
[[nodiscard]] Consensus consensus(const std::vector<Reading>& readings, int size);

}  // namespace kiroku::vision
