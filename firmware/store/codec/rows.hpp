#pragma once

#include "firmware/store/stored_game.hpp"

// Games and a table's state as documents, for the database and for a hall. Each is written as version 2, and read as
// that or version 1. Reading throws InputError with the cause.
namespace kiroku::codec {

[[nodiscard]] std::string encode(StoredGame stored);
[[nodiscard]] std::string encode(SavedTable table);

[[nodiscard]] StoredGame decode_game(std::string_view text);

/// The game that a table's state belongs to.
[[nodiscard]] GameId game_on_table(std::string_view text);

/// `game` is that one. A state of version 1 adds its dead stones to it.
[[nodiscard]] SavedTable decode_table(std::string_view text, Game& game);

}  // namespace kiroku::codec
