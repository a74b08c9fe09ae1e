#pragma once

#include "engine/rules/position.hpp"
#include "engine/tracking/obstacle.hpp"

namespace kiroku {

/// What the referee asks of the players. It is worked out from the board, so it clears itself.
struct Prompt {
    enum class Kind {
        none,
        illegal,
        restore,  ///< The record's board says what belongs on each point.
        remove,
        straighten,
        neutral,  ///< A neutral point was filled out of turn, and under these rules it is worth a point.
        cycle,    ///< The position has come round again: no result, unless someone gives way.
        open_border,
        false_eyes,
        dead_stones,  ///< They are still on the board, and these rules count it as it stands.
        who_won,
        camera,
        flag,     ///< A player's time has run out.
        place,    ///< The program's stone is to be put down.
        program,  ///< It gave no move.
    };

    Kind kind = Kind::none;
    Points points;
    std::optional<Violation> reason;   ///< For `illegal`.
    std::optional<Colour> colour;      ///< Of the stones in question, or of the fallen flag.
    std::optional<Obstacle> obstacle;  ///< For `camera`, and for a `flag` that fell unseen.
    std::string cause;                 ///< For `program`.

    bool operator==(const Prompt&) const = default;
};

/// Whether the board is wrong until someone lifts or replaces a stone.
[[nodiscard]] inline bool asks_for_stones(const Prompt& prompt) {
    using Kind = Prompt::Kind;
    return prompt.kind == Kind::illegal || prompt.kind == Kind::restore || prompt.kind == Kind::remove;
}

/// As in JSON, such as "open-border".
[[nodiscard]] std::string_view name(Prompt::Kind kind);

}  // namespace kiroku
