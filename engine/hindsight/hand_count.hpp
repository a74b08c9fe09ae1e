#pragma once

#include "engine/hindsight/stays.hpp"
#include "engine/life/analysis.hpp"

namespace kiroku {

/// Which stones the players took for dead, if they counted by hand the position that was reached at `end`: those that
/// they lifted before they began to push stones about. Where that leaves no finished board, `judged` stands.
[[nodiscard]] std::optional<Points> dead_as_lifted(const LifeAndDeath& judged, Seconds end, const Stays& stays);

}  // namespace kiroku
