#pragma once

#include <limits>

#include "firmware/store/stored_game.hpp"

namespace kiroku {

/// Which games to list. What is left empty matches all.
struct Query {
    std::string player;     ///< Part of either name, as `folded_name` has it.
    bool is_exact = false;  ///< It is the whole name.
    bool deleted = false;   ///< Those that were deleted, and no others.
    bool needs_result = false;
    std::optional<std::string> table;
    std::string round;
    std::string from;  ///< The first and last dates.
    std::string to;
    GameId before{std::numeric_limits<int>::max()};
    int limit = std::numeric_limits<int>::max();
};

/// The listed games that match, newest first. A summary does not tell the round: `Library::search` sees to that.
[[nodiscard]] std::vector<Summary> matching(std::vector<Summary> games, const Query& query);

/// A name, with the games and colours that it has played, newest first.
struct Regular {
    std::string name;
    std::vector<std::pair<GameId, Colour>> games;
};

/// The players of the listed games whose names have `part` in them. Whoever played last is first.
[[nodiscard]] std::vector<Regular> regulars(std::vector<Summary> games, const std::string& part, int limit);

}  // namespace kiroku
