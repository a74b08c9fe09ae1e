#pragma once

#include "firmware/json/seating.hpp"

namespace kiroku {

/// As much of a table's state as a hall uses, with every part checked.
struct WallTable {
    Json fields;  ///< What the wall shows, but for the clock.
    std::optional<Clock> clock;
    std::string sender;  ///< New each time that a table starts. It tells two tables of one name apart.
    std::string game;    ///< Its id at the table.
    int moves = 0;
    Record record;                    ///< An earlier release sends no moves.
    std::optional<SeatStatus> seats;  ///< If it takes pairings.
};

/// What a table's state has for a hall, besides what its own page gets.
[[nodiscard]] Json fields_for_hall(const std::string& sender, const Record& record,
                                   const std::optional<SeatStatus>& seats);

/// Throws InputError with the cause.
[[nodiscard]] WallTable parse_wall_table(std::string_view text);

}  // namespace kiroku
