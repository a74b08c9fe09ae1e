#pragma once

#include <vector>

#include "vision/simulator/render/camera.hpp"
#include "vision/simulator/render/scene.hpp"

namespace kiroku::sim {

/// The stones that lie on one level surface, as ellipsoids, indexed by place.
class PebbleLayer {
public:
    PebbleLayer(const Scene& scene, const std::vector<Pebble>& pebbles, float floor);

    /// The light that reaches the surface at a spot, past the stones around it.
    [[nodiscard]] Rgb light_at(Vec2 at) const;

    struct Seen {
        Rgb light;        ///< Already multiplied by `cover`.
        float cover = 0;  ///< The share of the pixel that stones fill.
    };

    /// The stones along one ray.
    [[nodiscard]] Seen trace(const Camera& camera, Vec3 ray, float footprint) const;

private:
    [[nodiscard]] const std::vector<Pebble>& near(Vec2 at) const;
    [[nodiscard]] float radius(const Pebble& pebble) const;
    [[nodiscard]] Rgb shade(const Pebble& pebble, Vec3 normal, Vec3 ray) const;

    const Scene& scene_;
    float floor_;
    std::vector<std::vector<Pebble>> buckets_;
};

}  // namespace kiroku::sim
