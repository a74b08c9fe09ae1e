#pragma once

#include "engine/record/record.hpp"

namespace kiroku {

/// The move of an opponent that a child can beat. It plays near the last stone, overlooks every other atari, keeps
/// out of closed territory, and passes when the child does. The same record always gets the same move.
[[nodiscard]] Move gentle_move(const Record& record, Colour colour);

}  // namespace kiroku
