#pragma once

#include "vision/simulator/play/players.hpp"

namespace kiroku::sim {

/// Plays `move`, and perhaps a few after it, with something going wrong on the way. Gives false, and does nothing, if
/// no mishap fits the position.
bool play_with_mishap(Players& players, Move move);

}  // namespace kiroku::sim
