#pragma once

#include "engine/tracking/witness.hpp"

namespace kiroku {

/// Sightings in a row that agreed about one point.
struct Spell {
    Stone stone;
    Seconds first{};
    Seconds last{};
    float frames = 0;  ///< How long it lasted, in tenths of a second. A snapshot counts as several.
    float confidence = 1;
    bool follows_cover = false;  ///< The point was out of sight just before.
};

/// All that the camera has shown of each point since a game began, however briefly.
class Timeline {
public:
    /// Starts from what is known by then.
    Timeline(const Facts& facts, Cadence cadence);

    void observe(const Sighting& sighting, Seconds now);

    /// Forgets that the points of these stones looked empty, from a time when it turns out that they were covered.
    void forget_absence(const Board& stones, Seconds since);

    [[nodiscard]] int size() const { return spells_.size(); }
    [[nodiscard]] const std::vector<Spell>& operator[](Point point) const { return spells_[point]; }

    /// Whether the board has flickered for so long that nothing more is kept.
    [[nodiscard]] bool is_full() const;

    /// The longest time without a sighting of a point, of those that overlap `window`.
    [[nodiscard]] std::optional<Window> longest_cover(Point point, Window window) const;

private:
    Cadence cadence_;
    PointMap<std::vector<Spell>> spells_;
    Seconds last_look_ = long_ago;
    int count_ = 0;
};

}  // namespace kiroku
