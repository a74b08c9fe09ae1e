#pragma once

#include "engine/referee/opening.hpp"

namespace kiroku {

/// A game, with what its library knows of it.
struct StoredGame {
    GameId id{};
    std::string uid;               ///< The same in every library that has this game.
    int edition = 0;               ///< Counts its changes.
    int delivered = 0;             ///< The last edition that a hall has taken.
    std::optional<int> collected;  ///< In a hall: the edition that came from its table, or 0 if that withdrew it.
    std::string dated;             ///< By the calendar. Empty if the clock had not been set.
    std::string table;             ///< Where it was played, unless that was the library's own table.
    Game game;
    int log_size = 0;     ///< In bytes.
    std::string pairing;  ///< The id of the hall's pairing that it was played for.

    [[nodiscard]] const std::string& date() const { return game.date.empty() ? dated : game.date; }

    /// Earlier halls did not note it, but kept each game's edition as it came, and had no edits.
    [[nodiscard]] int collected_edition() const {
        return collected.value_or(edition - static_cast<int>(game.history.size()));
    }

    bool operator==(const StoredGame&) const = default;
};

/// What a list says of a game.
struct Summary {
    GameId id{};
    std::string date;
    std::string table;
    PerColour<std::string> names;
    int size = 0;
    int moves = 0;
    std::string result;
    std::string rules;
    double komi = 0;
    int handicap = 0;
    bool is_listed = false;   ///< Neither blank nor deleted.
    bool is_to_send = false;  ///< Finished, and changed since a hall last took it.
    std::string uid;
    int edition = 0;

    [[nodiscard]] bool is_finished() const { return is_listed && !result.empty(); }
    [[nodiscard]] bool is_deleted() const { return !is_listed && (moves > 0 || !result.empty()); }
};

[[nodiscard]] Summary summary_of(const StoredGame& stored);

/// Where a table was when its power went.
struct SavedTable {
    GameId game{};
    TableState state;

    bool operator==(const SavedTable&) const = default;
};

/// A part of a game's input log. It replaces whatever the log has from `offset` on.
struct LogChunk {
    std::string uid;
    int offset = 0;
    std::string bytes;
};

}  // namespace kiroku
