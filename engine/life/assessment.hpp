#pragma once

#include "engine/life/ownership.hpp"
#include "engine/record/record.hpp"

namespace kiroku {

/// A judgement of life and death. The same position always gets the same one.
struct Assessment {
    Ownership ownership;
    Points dead;          ///< Row by row, as are the others.
    Points unsure;        ///< Stones that could go either way, whether or not they are listed as dead.
    Points open_borders;  ///< Gaps through which a territory leaks.
};

[[nodiscard]] Assessment assess(const Board& board, Effort effort = Effort::thorough);

/// How many more points Black is expected to hold than White.
[[nodiscard]] double balance_of(const Ownership& ownership);

/// Black's expected lead after komi, to the nearest half point.
[[nodiscard]] double estimate_lead(const Board& board, double balance, PerColour<int> prisoners, const Terms& terms);

}  // namespace kiroku
