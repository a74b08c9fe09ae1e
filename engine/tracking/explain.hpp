#pragma once

#include "engine/tracking/cost_model.hpp"

namespace kiroku {

/// The least surprising account of the facts that a few revisions to one of the lines can give. Ties go to the first.
[[nodiscard]] Explanation explain(const std::vector<Line>& lines, const CostModel& costs);

}  // namespace kiroku
