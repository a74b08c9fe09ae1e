#pragma once

#include "engine/hindsight/candidates.hpp"
#include "engine/hindsight/evidence.hpp"

namespace kiroku {

/// Of the lines that the referee followed, those that people really played, each branching from `game` now. A stone
/// that was dropped, slid or only held, and the prisoners of a count, make none.
[[nodiscard]] std::vector<Line> played_variations(const GameEvidence& evidence, const Line& game, const Stays& stays,
                                                  const Candidates& candidates);

}  // namespace kiroku
