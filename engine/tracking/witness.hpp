#pragma once

#include "engine/record/window.hpp"
#include "engine/tracking/sighting.hpp"

namespace kiroku {

/// What was last seen for certain at one point. It stands while the point is hidden.
struct Fact {
    Stone stone;
    bool is_known = false;  ///< Whether the point has ever been seen.
    Window since;
    Seconds last_seen = long_ago;
    float confidence = 1;
    bool askew = false;
    bool touched = false;  ///< Whether a hand was over the board while it changed.

    bool operator==(const Fact&) const = default;
};

using Facts = PointMap<Fact>;

/// The confidence from which a point counts as clearly seen.
inline constexpr float clear_from = 0.8F;

/// Turns flickering sightings into facts: a change is believed once it has lasted. Only sightings change them.
class Witness {
public:
    Witness(int size, Cadence cadence) : cadence_(cadence), facts_(size), pending_(size) {}

    /// Starts from what another had seen by `now`. Hands may have been at work since.
    Witness(const Facts& facts, Cadence cadence, Seconds now);

    /// Gives whether any fact changed.
    bool observe(const Sighting& sighting, Seconds now);

    [[nodiscard]] const Facts& facts() const { return facts_; }
    [[nodiscard]] Board stones() const;
    [[nodiscard]] const OutOfView& out_of_view() const { return out_of_view_; }
    [[nodiscard]] Seconds last_look() const { return last_look_; }
    [[nodiscard]] Seconds last_change() const { return last_change_; }

    /// When a hand last moved over the board, or a fact changed.
    [[nodiscard]] Seconds last_motion() const { return last_motion_; }

private:
    /// A change that has not lasted yet.
    struct PendingChange {
        /// Sightings in a row.
        struct Run {
            Seconds began{};
            float confidence = 0;
            int sightings = 0;
        };

        Stone stone;
        Seconds first_seen{};
        Run run;
    };

    bool observe(Point point, const Sighting& sighting, Seconds now);
    [[nodiscard]] bool may_be_held(Point point, Seconds first_seen, const Sighting& sighting) const;

    Cadence cadence_;
    Facts facts_;
    PointMap<std::optional<PendingChange>> pending_;
    OutOfView out_of_view_;
    int hidden_ = 0;
    Seconds last_look_ = long_ago;
    Seconds last_hand_ = long_ago;
    Seconds last_change_ = long_ago;
    Seconds last_stone_after_ = long_ago;  ///< A stone that stands free was put down after this.
    Seconds last_motion_ = long_ago;
};

}  // namespace kiroku
