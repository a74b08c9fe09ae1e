#pragma once

#include "engine/game/game.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

/// A game, laid out for stepping through and mending: its moves, its count and its history.
[[nodiscard]] Json json_of(const Game& game);

}  // namespace kiroku
