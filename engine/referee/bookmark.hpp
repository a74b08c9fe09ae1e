#pragma once

#include "engine/clock/clock.hpp"
#include "engine/tracking/line.hpp"

namespace kiroku {

/// What it takes, besides the game, to go on with it at the table.
struct Bookmark {
    /// A point that is not simply as the record has it: a captive, a stray stone, or one that is out of sight.
    struct Loose {
        Point point;
        Clue clue;

        bool operator==(const Loose&) const = default;
    };

    Seconds time{};
    std::vector<Loose> loose;
    bool both_passed = false;
    PlayId resumed_after{};      ///< Passes up to this play no longer count towards the end.
    std::optional<Clock> clock;  ///< Stopped.

    bool operator==(const Bookmark&) const = default;
};

[[nodiscard]] std::vector<Bookmark::Loose> loose_points(const Board& recorded, const Marks& marks,
                                                        const Witness& witness);

/// The facts as the camera last had them, with each recorded stone dated by its play.
[[nodiscard]] Facts facts_of(const Bookmark& bookmark, const Line& line);
[[nodiscard]] Marks marks_of(const Bookmark& bookmark, const Facts& facts);

/// Whether the board, at a first look, still holds the game that it held before.
[[nodiscard]] bool is_same_game(const Facts& before, const Facts& now);
[[nodiscard]] bool is_same_game(const Board& before, const Facts& now);

}  // namespace kiroku
