#pragma once

#include "firmware/json/values.hpp"

namespace kiroku {

/// The game that a hall has paired for a table. One without an id takes back the last.
struct Seating {
    std::string id;  ///< It stays with the game that is played for it.
    Settings terms;

    bool operator==(const Seating&) const = default;
};

/// How a table that takes pairings stands with them.
struct SeatStatus {
    std::string offered;  ///< The id of the last that reached it.
    std::string current;  ///< That of the game on the table.

    bool operator==(const SeatStatus&) const = default;
};

inline constexpr std::size_t longest_seating_id = 64;

/// Empty for one without an id.
[[nodiscard]] std::string seating_text(const Seating& seating);

/// Throws InputError.
[[nodiscard]] Seating parse_seating(std::string_view text);

}  // namespace kiroku
