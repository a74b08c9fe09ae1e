#pragma once

#include "vision/simulator/play/players.hpp"

namespace kiroku::sim {

/// Plays a stone with one of the things that hands and heads do at any board, and that must leave no trace.
void play_with_habit(Players& players, Move move);

}  // namespace kiroku::sim
