#pragma once

#include "engine/dice.hpp"
#include "engine/life/fast_board.hpp"

namespace kiroku::life {

/// Plays on until only eyes and shared liberties are left, with both sides answering threats but otherwise at random.
[[nodiscard]] FastBoard play_out(const FastBoard& start, Cell first, Dice& dice);

}  // namespace kiroku::life
