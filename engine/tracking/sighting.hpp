#pragma once

#include <string>
#include <vector>

#include "engine/board/board.hpp"
#include "engine/seconds.hpp"

namespace kiroku {

/// What one picture shows at one point.
struct Glimpse {
    Stone stone;
    bool hidden = false;   ///< Nothing is known, and the rest means nothing.
    float confidence = 1;  ///< The chance that `stone` is right.
    bool askew = false;    ///< The stone lies nearly halfway to another point.

    [[nodiscard]] static Glimpse unknown() { return {.hidden = true}; }
    bool operator==(const Glimpse&) const = default;
};

/// What one picture shows of the whole board.
using Sighting = PointMap<Glimpse>;

/// How pictures follow each other.
enum class Cadence {
    video,      ///< Several a second, so that a change can be watched until it settles.
    snapshots,  ///< Far apart, so that each must be believed. Time counts pictures.
};

/// A clear view of a board.
[[nodiscard]] Sighting sighting_of(const Board& board);

/// The stones that are in view.
[[nodiscard]] Board stones_of(const Sighting& sighting);

/// As the rows of a board, with '?' for hidden points.
[[nodiscard]] std::vector<std::string> rows(const Sighting& sighting);

}  // namespace kiroku
