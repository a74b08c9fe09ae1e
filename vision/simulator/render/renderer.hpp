#pragma once

#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/image.hpp"
#include "vision/simulator/render/scene.hpp"

namespace kiroku::sim {

/// Draws the table, the board and its stones into one region of `radiance`.
void render(const Scene& scene, const Camera& camera, Region region, Radiance& radiance);

}  // namespace kiroku::sim
