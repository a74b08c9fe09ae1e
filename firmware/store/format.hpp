#pragma once

#include "firmware/store/stored_game.hpp"

// How games are spelled in the database and on their way to a hall: as JSON. Every release must read what an earlier
// one wrote, so fields may be added here but never changed. Reading checks everything, and throws InputError.
namespace kiroku {

[[nodiscard]] std::string encode(const StoredGame& game);
[[nodiscard]] std::string encode(const TableState& state);

[[nodiscard]] StoredGame decode_game(std::string_view text);
[[nodiscard]] TableState decode_state(std::string_view text);

}  // namespace kiroku
