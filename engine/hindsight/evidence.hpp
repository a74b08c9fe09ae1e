#pragma once

#include "engine/hindsight/stays.hpp"
#include "engine/tracking/line.hpp"

namespace kiroku {

/// What people have decided about a game's moves. A second look keeps within it.
struct Decisions {
    int settled = 0;                ///< How many of the first plays stand as they are.
    Seconds settled_at = long_ago;  ///< Stones that were on the board by then have been dealt with.
    Seconds stopped_at = never;     ///< No later stone is a move.
    bool count_stands = false;      ///< They have agreed to a count, so a move that changes it is worth a flag.
};

/// All that a second look at a game goes by.
struct GameEvidence {
    Timeline timeline;
    Line line;  ///< As the referee has it.
    std::vector<Line> variations;
    Decisions decisions;
};

}  // namespace kiroku
