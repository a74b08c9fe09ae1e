#pragma once

#include <vector>

#include "engine/referee/command.hpp"
#include "engine/tracking/sighting.hpp"

namespace kiroku::sim {

/// A stone put on a point, or taken off it.
struct Change {
    Point point;
    Stone stone;
};

/// A hand reaches over the board, stays, and leaves. Its changes happen while it is there.
struct Reach {
    static constexpr Seconds travel{0.5};

    Seconds start{};
    Seconds stay{};
    Colour player = Colour::black;
    Point target;
    std::vector<Change> changes;

    [[nodiscard]] Seconds changes_at() const { return start + travel + stay / 2; }
    [[nodiscard]] Seconds end() const { return start + stay + 2 * travel; }
};

struct Press {
    Seconds at{};
    Command command;
};

/// A time during which the board is wrong, so that an alarm is right.
struct Lapse {
    Seconds from{};
    Seconds until{};
};

/// A game as it was really played.
struct Played {
    Board setup;
    Moves moves;
};

/// Everything that happens at a table. Black sits at the last row, and White at the first.
struct Script {
    int size = 9;
    Seconds length{};
    std::vector<Reach> reaches;  ///< In order of their start.
    std::vector<Press> presses;
    std::vector<Seconds> bumps;
    std::vector<Seconds> light_changes;

    std::vector<Played> games;
    std::vector<Lapse> lapses;
    int mishaps = 0;
};

}  // namespace kiroku::sim
