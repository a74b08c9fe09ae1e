#pragma once

#include "firmware/store/stored_game.hpp"

namespace kiroku {

inline constexpr std::size_t longest_catalogue = 10'000;  ///< A table's latest games.
inline constexpr std::size_t games_at_a_time = 10;

/// What a table has, by which any hall can tell what it lacks and what it should no longer show.
struct Catalogue {
    struct Item {
        std::string uid;
        int edition = 0;
    };

    std::vector<Item> finished;
    std::vector<Item> withdrawn;  ///< Deleted, or in play.
};

/// As a line of JSON. The games are in the order of their ids.
[[nodiscard]] std::string catalogue_of(const std::vector<Summary>& games);

/// What it would be worth sending another for. A game in play has a new edition at each move, and any of them will do.
[[nodiscard]] std::string gist_of_catalogue(std::vector<Summary> games);

/// Throws InputError.
[[nodiscard]] Catalogue parse_catalogue(std::string_view text);

}  // namespace kiroku
