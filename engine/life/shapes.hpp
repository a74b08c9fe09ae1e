#pragma once

#include "engine/life/fast_board.hpp"

// What a player sees at a glance, without reading ahead.
namespace kiroku::life {

/// A one-point eye that the opponent has not made false.
[[nodiscard]] bool is_eye(const FastBoard& board, Cell side, Spot spot);

/// The spot that decides whether the small space around `inside`, walled by one colour, is one eye or two; or 0.
[[nodiscard]] Spot vital_spot(const FastBoard& board, Spot inside);

/// Whether the chain that a stone would make leaves only one eye when it is captured.
[[nodiscard]] bool makes_killing_shape(const FastBoard& board, Cell side, Spot spot);

/// Whether either player would want this spot in a contact fight: a hane, a cut or a block.
[[nodiscard]] bool is_urgent_shape(const FastBoard& board, Spot spot);

}  // namespace kiroku::life
