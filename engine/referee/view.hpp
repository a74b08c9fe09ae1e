#pragma once

#include "engine/referee/match.hpp"
#include "engine/referee/prompter.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// All of the view that concerns the game. In record-only mode, it has only the prompts that the game cannot do
/// without.
[[nodiscard]] TableView view_of(const Match& match, const Prompter& prompter, const Preferences& preferences);

/// A flag is pointed out until its player has made two more moves: by then the players have chosen to play on.
[[nodiscard]] std::optional<Colour> fallen_flag(const TableView& view, Seconds now);

}  // namespace kiroku
