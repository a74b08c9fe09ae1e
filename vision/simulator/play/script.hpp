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

enum class Gesture {
    handling,  ///< Stones, or the fingers would be.
    pointing,
    resting,
    leaning,  ///< It is the head that comes over the board.
};

/// A hand reaches over the board, stays, and leaves. Its changes happen while it is there.
struct Reach {
    static constexpr Seconds travel{0.5};
    static constexpr Seconds second_thought{0.9};

    Seconds start{};
    Seconds stay{};
    Colour player = Colour::black;
    Point target;
    std::vector<Change> changes;
    Gesture gesture = Gesture::handling;
    Stone brings;                 ///< In the fingers before the changes,
    Stone takes;                  ///< and after them.
    std::optional<Point> detour;  ///< Where it hesitates first.

    [[nodiscard]] Seconds arrives_at() const { return start + travel + (detour ? second_thought : Seconds(0)); }
    [[nodiscard]] Seconds changes_at() const { return arrives_at() + stay / 2; }
    [[nodiscard]] Seconds end() const { return arrives_at() + stay + travel; }
};

struct Press {
    Seconds at{};
    Command command;
};

struct Period {
    Seconds from{};
    Seconds until{};
};

/// A game as it was really played.
struct Played {
    Board setup;
    Moves moves;
    Period period;               ///< From the first move to the last.
    std::optional<Points> dead;  ///< If the players counted.
};

/// Everything that happens at a table. Black sits at the last row, and White at the first.
struct Script {
    int size = 9;
    Rules rules = rules::japanese;
    Seconds length{};
    std::vector<Reach> reaches;  ///< In order of their start.
    std::vector<Press> presses;
    std::vector<Seconds> bumps;
    std::vector<Seconds> light_changes;

    std::vector<Played> games;
    std::vector<Period> mishaps;
    std::vector<Period> lapses;  ///< The board is wrong, so that an alarm is right.
};

}  // namespace kiroku::sim
