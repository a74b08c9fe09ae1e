#pragma once

#include "engine/dice.hpp"
#include "engine/referee/command.hpp"
#include "engine/view/table_view.hpp"
#include "firmware/store/library.hpp"

namespace kiroku::test {

/// An unfinished 9x9 game, with a move every ten seconds.
[[nodiscard]] Game game_with(std::string_view moves, const Terms& terms = {});

/// Files the games in the library, as a table would, and leaves a blank one in hand.
void file_games(Library& library, const std::vector<Game>& games);

/// Any edit but an undo or a redo. It may well be refused.
[[nodiscard]] Edit random_edit(const Record& record, Dice& dice);

/// Anything that the table can be told. It may well be refused too.
[[nodiscard]] Command random_command(const TableView& view, Dice& dice);

}  // namespace kiroku::test
