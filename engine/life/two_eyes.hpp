#pragma once

#include "engine/board/board.hpp"

namespace kiroku {

/// The stones that can never be captured, even if their owner always passes (Benson's theorem). Row by row.
[[nodiscard]] Points stones_with_two_eyes(const Board& board);

}  // namespace kiroku
