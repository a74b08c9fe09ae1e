#pragma once

#include "engine/tracking/line.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// What it takes, besides its record, to go on with a game after a power cut.
struct Bookmark {
    Phase phase = Phase::playing;
    std::optional<Points> dead;  ///< If the game is being counted, or was.
    int resumed_at = 0;          ///< The number of plays when the players last played on after two passes.
    std::optional<Clock> clock;  ///< Stopped.

    Board seen{19};  ///< The stones as they stood on the table, captives and all.
    Points overlooked;
    Points disowned;

    bool operator==(const Bookmark&) const = default;
};

/// The line that a record was written from, as if it had been played some time before the footage began.
[[nodiscard]] Line line_of(const Record& record);

/// The facts as the camera last had them, with each stone dated by its play in `line`.
[[nodiscard]] Facts facts_of(const Bookmark& bookmark, const Line& line);

/// Whether the board, at a first look, still holds the game that it held before.
[[nodiscard]] bool is_same_game(const Facts& before, const Facts& now);

}  // namespace kiroku
