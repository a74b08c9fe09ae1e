#pragma once

#include <optional>
#include <vector>

#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/image.hpp"
#include "vision/simulator/render/scene.hpp"

namespace kiroku::sim {

struct ArmLook {
    Rgb skin{0.55F, 0.33F, 0.24F};
    Rgb sleeve{0.05F, 0.07F, 0.15F};
    float scale = 1;
    float cuff = 9;  ///< How far from the fingertips the sleeve starts.
    float sleeve_radius = 2;
    float folds = 0.3F;
    float fold_frequency = 1;
};

struct ArmPose {
    Vec2 fingertip;
    Vec2 towards_elbow{0, 1};
    float height = 1;
    float spread = 0.2F;  ///< The angle between fingers.
    float curl = 0.5F;    ///< 0 for a flat hand; at 1 only two fingers point.
    float blur = 0;
    std::optional<Rgb> held_stone;
};

/// A hand and its sleeve over the table, as rounded limbs on a level plane.
class Arm {
public:
    Arm(const ArmLook& look, const ArmPose& pose);

    /// Draws the arm and its shadow over a rendered table.
    void draw(const Scene& scene, const Camera& camera, Radiance& radiance) const;

    /// The share of a stone at `place` on the board that the arm hides from the camera.
    [[nodiscard]] float hides(const Camera& camera, Vec2 place) const;

private:
    struct Limb {
        Vec2 from;
        Vec2 to;
        float from_radius;
        float to_radius;
        Rgb colour;
        bool cloth = false;
    };

    struct Touch {
        float depth;  ///< How far inside the arm's outline; negative outside.
        Vec2 slope;   ///< Which way the surface faces.
        const Limb* limb;
    };

    [[nodiscard]] Touch touch(Vec2 at) const;
    [[nodiscard]] Rgb shade(const Scene& scene, const Touch& touch, Vec2 at) const;

    ArmLook look_;
    ArmPose pose_;
    std::vector<Limb> limbs_;
};

}  // namespace kiroku::sim
