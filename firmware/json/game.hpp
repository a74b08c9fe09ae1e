#pragma once

#include "engine/game/game.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

/// Each move says which stones it takes off, so that a viewer needs no rules.
[[nodiscard]] Json steps_json(const Record& record, const Moves& moves, std::size_t from = 0);

/// A game, laid out for stepping through and mending: its moves, its count and its history.
[[nodiscard]] Json json_of(const Game& game, Language language = {});

}  // namespace kiroku
