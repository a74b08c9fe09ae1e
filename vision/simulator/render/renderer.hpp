#pragma once

#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/image.hpp"
#include "vision/simulator/render/scene.hpp"

namespace kiroku::sim {

/// Draws the table, the board and its stones into one region of `radiance`.
void render(const Scene& scene, const Camera& camera, Region region, Radiance& radiance);

/// The light on an open, level surface, before shadows and glare.
[[nodiscard]] Rgb room_light(const Lighting& lighting);

}  // namespace kiroku::sim
