#pragma once

#include "engine/referee/command.hpp"
#include "engine/tracking/line.hpp"

// Each gives the corrected line, with the later moves kept and judged again, or throws InputError with the cause.
namespace kiroku {

[[nodiscard]] Line corrected(const Line& line, const Terms& terms, const command::InsertMove& insert, Seconds now);
[[nodiscard]] Line corrected(const Line& line, const Terms& terms, const command::RelocateMove& relocate, Seconds now);
[[nodiscard]] Line corrected(const Line& line, const Terms& terms, const command::DeleteMove& erase, Seconds now);
[[nodiscard]] Line corrected(const Line& line, const Terms& terms, const command::SwapMoves& swap, Seconds now);

/// The same line, with the players' word on every play from `index` on.
[[nodiscard]] Line vouched_from(const Line& line, int index);

}  // namespace kiroku
