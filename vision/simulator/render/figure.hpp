#pragma once

#include <optional>
#include <vector>

#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/image.hpp"
#include "vision/simulator/render/scene.hpp"

namespace kiroku::sim {

/// How a limb's surface varies.
struct Texture {
    float mottle = 0;  ///< Patches of darker and redder skin.
    float ridges = 0;  ///< Tendons, folds or hair.
    Vec2 frequency{1, 1};
    float gloss = 0;
    float rim = 0;  ///< How much darker it is where it curves away.
};

/// A rounded, tapering bar.
struct Limb {
    Vec2 from;
    Vec2 to;
    float from_radius;
    float to_radius;
    Rgb colour;
    Texture texture;
    bool is_painted_on = false;  ///< A nail, a crease or a ring: it colours what is there, and has no outline.
};

/// Where a figure is. Its limbs are laid out from `tip`, with x running towards the player.
struct Placement {
    Vec2 tip;
    Vec2 towards_player{0, 1};
    float height = 1;
    float scale = 1;
    float blur = 0;
};

/// A stone in the fingers.
struct HeldStone {
    Pebble pebble;
    bool is_on_top = false;  ///< Of the finger, as the camera sees it.
};

/// An arm or a head over the table, as limbs on a level plane.
class Figure {
public:
    Figure(std::vector<Limb> limbs, const Placement& placement, std::optional<HeldStone> held = {});

    /// Draws it and its shadow over a rendered table.
    void draw(const Scene& scene, const Camera& camera, Radiance& radiance) const;

    /// The share of a stone at `place` on the board that it, or the stone that it holds, hides from the camera.
    [[nodiscard]] float hides(const Camera& camera, Vec2 place) const;

private:
    struct Touch {
        float depth;  ///< How far inside the outline; negative outside.
        Vec2 slope;   ///< Which way the surface faces.
        const Limb* limb;
    };

    [[nodiscard]] Vec2 local(Vec2 at) const;

    /// Only the limbs that are within reach of a spot.
    [[nodiscard]] Figure around(Vec2 at, float reach) const;
    [[nodiscard]] Touch touch(Vec2 at) const;

    /// As `touch` gives it, with the held stone.
    [[nodiscard]] float depth_at(Vec2 at) const;
    [[nodiscard]] Rgb shade(const Scene& scene, const Touch& touch, Vec2 at) const;

    std::vector<Limb> limbs_;
    std::vector<Limb> paint_;
    Placement placement_;
    std::optional<HeldStone> held_;
};

}  // namespace kiroku::sim
