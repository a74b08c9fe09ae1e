#pragma once

#include "vision/simulator/render/figure.hpp"

namespace kiroku::sim {

/// What the camera sees of one player.
struct PlayerLook {
    Rgb skin{0.55F, 0.33F, 0.24F};
    Texture skin_texture;
    Rgb nails;
    std::optional<Rgb> ring;
    float finger_radius = 0.4F;
    float scale = 1;
    bool is_left_handed = false;
    Rgb sleeve{0.05F, 0.07F, 0.15F};
    Texture cloth;
    float cuff = 9;  ///< How far from the fingertips the sleeve starts.
    float sleeve_radius = 2;
    Rgb hair;
};

enum class Grip {
    scissors,  ///< The first two fingers, as a stone is properly held.
    pinch,     ///< The thumb and the first finger.
    point,
    flat,
};

struct ArmPose {
    Vec2 fingertip;
    Vec2 towards_elbow{0, 1};
    float height = 1;
    Grip grip = Grip::scissors;
    float spread = 0.1F;  ///< The angle between fingers.
    float blur = 0;
    std::optional<HeldStone> held;  ///< Its centre is measured from the fingertip.
};

/// A hand and its sleeve.
[[nodiscard]] Figure arm(const PlayerLook& look, const ArmPose& pose);

/// A head and shoulders, with the forehead at `front`.
[[nodiscard]] Figure head(const PlayerLook& look, Vec2 front, Vec2 towards_seat);

}  // namespace kiroku::sim
