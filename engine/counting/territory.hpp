#pragma once

#include "engine/board/board.hpp"
#include "engine/rules/rules.hpp"

namespace kiroku {

/// What each empty point is worth once the dead stones are off. Every such point is in exactly one list.
struct Territory {
    PerColour<Points> owned;
    Points neutral;     ///< Next to living stones of both colours.
    Points false_eyes;  ///< Their owner must fill them once the neutral points are played. Territory scoring only.
    Points seki;        ///< Eyes of groups that live in seki. Territory scoring only.

    bool operator==(const Territory&) const = default;
};

[[nodiscard]] Territory find_territory(const Board& board, const Points& dead, Scoring scoring);

}  // namespace kiroku
