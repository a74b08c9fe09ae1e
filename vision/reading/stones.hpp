#pragma once

#include "vision/reading/reading.hpp"

namespace kiroku::vision {

/// The board's points. One counts as hidden when the chance of that is over `hidden_from`.
///
/// One stone is one stone. One that lies between points may be read in full on each of them, or in part on each and in
/// full on none, so the points that see a stone in the same place pool their chances, and the likeliest one gets it.
[[nodiscard]] Sighting sighting_from(const Reading& reading, int size, float hidden_from);

}  // namespace kiroku::vision
