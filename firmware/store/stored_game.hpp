#pragma once

#include "engine/referee/bookmark.hpp"

namespace kiroku {

struct StoredGame {
    int id = 0;         ///< Counts up, so it orders games whatever the date says.
    std::string uid;    ///< The same in every library that has this game.
    int edition = 0;    ///< Counts its changes.
    int delivered = 0;  ///< The last edition that a hall has taken.
    bool deleted = false;
    std::string date;   ///< Empty if the clock had not been set.
    std::string table;  ///< In a hall's library: where it was played.
    Record record;

    bool operator==(const StoredGame&) const = default;
};

/// What a list says of a game.
struct Summary {
    int id = 0;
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
};

[[nodiscard]] Summary summary_of(const StoredGame& game);

/// Where a table was when its power went.
struct TableState {
    int game = 1;
    Preferences preferences;
    std::optional<Bookmark> bookmark;

    bool operator==(const TableState&) const = default;
};

}  // namespace kiroku
