#pragma once

#include "vision/simulator/render/scene.hpp"

// The colours of flat things, before they are lit. `footprint` is the size of a pixel there, for antialiasing.
namespace kiroku::sim {

struct Paint {
    Rgb colour;
    float ink = 0;  ///< The share of the pixel that is printed on.
};

[[nodiscard]] Paint board_paint(const Scene& scene, Vec2 at, Vec2 footprint);
[[nodiscard]] Rgb table_paint(const Scene& scene, Vec2 at, float footprint);

/// From 1 inside the blob to 0 outside.
[[nodiscard]] float strength(const Blob& blob, Vec2 at);

}  // namespace kiroku::sim
