#pragma once

#include "engine/tracking/weighing.hpp"

namespace kiroku {

/// The least surprising account of the facts that a few edits to one of the lines can give. Ties go to the first.
[[nodiscard]] Explanation explain(const std::vector<Line>& lines, const Scales& scales);

}  // namespace kiroku
