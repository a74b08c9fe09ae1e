#pragma once

#include "firmware/store/game_file.hpp"

namespace kiroku {

/// A second database beside the first, with each game as it was when one was last filed or edited.
/// Its methods throw StoreError.
class Backup {
public:
    /// How much of the file is read, in search of damage.
    enum class Depth { header, whole };

    /// One that is found damaged is replaced by what can be read of it.
    Backup(const std::filesystem::path& folder, Depth depth);

    [[nodiscard]] static std::filesystem::path in(const std::filesystem::path& folder) {
        return folder / "games-backup.db";
    }

    /// Copies the games that have changed.
    void catch_up_with(const GameFile& primary);

    /// Adds those that it lacks, or has in an earlier edition.
    void keep(StoredGames games);

    /// Writes to `primary` what that has lost, and gives how many listed games those are.
    int restore(GameFile& primary);

private:
    void give_way_to(GameFile& primary);

    GameFile file_;
};

/// Opens a folder's games for reading. Gives nothing if none was ever stored there, and throws an Error if only
/// their backup has them.
[[nodiscard]] std::optional<GameFile> open_games(const std::filesystem::path& folder);

}  // namespace kiroku
