#pragma once

#include "engine/game/game.hpp"
#include "firmware/import/sgf_file.hpp"

namespace kiroku {

/// As much of a file's game as a library can hold; the rest is warned of. Throws InputError if that is not its main
/// line.
[[nodiscard]] Game game_from(const LoadedGame& loaded, Warnings& warnings);

}  // namespace kiroku
