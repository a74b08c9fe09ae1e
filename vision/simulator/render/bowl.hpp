#pragma once

#include <vector>

#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/image.hpp"
#include "vision/simulator/render/scene.hpp"

namespace kiroku::sim {

/// A bowl or its lid that stands on the board, with the stones that are in it.
struct Bowl {
    Vec2 centre;
    float radius = 2.5F;
    float height = 3;
    float rim = 0.3F;  ///< The wall's thickness. A closed bowl is all rim.
    Rgb colour;
    float grain = 0;
    std::vector<Pebble> heap;
    float heap_depth = 0.5F;  ///< How far under the rim the top of the heap is.

    /// Draws it and its shadow over a rendered table.
    void draw(const Scene& scene, const Camera& camera, Radiance& radiance) const;

    /// The share of a stone at `place` on the board that it hides from the camera.
    [[nodiscard]] float hides(const Camera& camera, Vec2 place) const;
};

}  // namespace kiroku::sim
