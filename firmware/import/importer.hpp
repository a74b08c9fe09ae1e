#pragma once

#include "engine/warnings.hpp"
#include "firmware/import/game_options.hpp"
#include "firmware/table/picture_store.hpp"
#include "vision/input/footage.hpp"

namespace kiroku {

/// What lists give as the table of a game that came from a file.
inline constexpr const char* imported_table = "Imported";

/// The reading of one file or recording.
struct Import {
    std::function<bool(double share)> progress;  ///< Gives whether to go on.

    // If it fails, these are what it had given by then.
    std::vector<GameId> games;
    Warnings warnings;
};

/// Puts the games of files into a library. Any thread may use it.
class Importer {
public:
    /// `options` overrule a file's own terms. Footage has none, and otherwise takes the `house` rules and komi.
    Importer(Library& library, PictureStore& pictures, GameOptions options, const Settings& house);

    /// Takes an SGF file, a backup, a photo of a finished game, or the videos, photos or folder of one recording, each
    /// known by its content. Throws an Error with the cause, and NotFound if they hold no game.
    void take(const std::vector<std::filesystem::path>& sources, Import& job) const;

private:
    void take_sgf(const std::filesystem::path& file, Import& job) const;
    void take_backup(const std::filesystem::path& file, Import& job) const;
    void take_photo(const vision::Footage& footage, Import& job) const;
    void take_recording(const vision::Footage& footage, Import& job) const;
    void note_repeats(const std::vector<Library::Newcomer>& games, Warnings& warnings) const;
    void store(const std::vector<Library::Newcomer>& games, Import& job) const;

    Library& library_;
    PictureStore& pictures_;
    GameOptions for_sgf_;
    GameOptions for_footage_;
};

}  // namespace kiroku
