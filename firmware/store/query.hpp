#pragma once

#include <limits>

#include "firmware/store/stored_game.hpp"

namespace kiroku {

/// Which games to list. What is left empty matches all.
struct Query {
    std::string player;  ///< Part of either name, in any case and with or without accents.
    std::string from;    ///< The first and last dates.
    std::string to;
    GameId before{std::numeric_limits<int>::max()};
    int limit = std::numeric_limits<int>::max();
};

/// The listed games that match, newest first.
[[nodiscard]] std::vector<Summary> matching(std::vector<Summary> games, const Query& query);

}  // namespace kiroku
