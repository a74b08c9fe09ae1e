#pragma once

#include "firmware/store/library.hpp"

// A backup is a ZIP with each game's document, as the database has it.
namespace kiroku {

inline constexpr std::size_t most_games_a_backup = 200'000;

/// With every game that has begun, deleted or not, oldest first. Empty if there is none.
[[nodiscard]] std::string backup_of(Library& library);

/// Gives a backup's games to `take`, each with the share that has been read, and gives why any could not be. Throws
/// InputError if it is no backup.
[[nodiscard]] std::vector<std::string> read_backup(const std::filesystem::path& file,
                                                   const std::function<void(StoredGame, double share)>& take);

}  // namespace kiroku
