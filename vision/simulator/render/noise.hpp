#pragma once

#include <array>
#include <cmath>

#include "engine/dice.hpp"
#include "vision/simulator/render/maths.hpp"

namespace kiroku::sim {

inline constexpr int noise_period = 64;

inline constexpr auto noise_lattice = [] {
    std::array<std::array<float, noise_period>, noise_period> values{};
    Dice dice(1);
    for (auto& row : values) {
        for (float& value : row) value = static_cast<float>(dice.below(2001) - 1000) / 1000;
    }
    return values;
}();

/// From -1 to 1, constant over each unit square.
inline float patchwork(Vec2 at) {
    return noise_lattice[static_cast<int>(std::floor(at.y)) & (noise_period - 1)]
                        [static_cast<int>(std::floor(at.x)) & (noise_period - 1)];
}

/// From -1 to 1, smooth, with features about one unit wide.
inline float noise(Vec2 at) {
    const float across = ramp(0, 1, at.x - std::floor(at.x));
    const float down = ramp(0, 1, at.y - std::floor(at.y));
    return mix(mix(patchwork(at), patchwork(at + Vec2{1, 0}), across),
               mix(patchwork(at + Vec2{0, 1}), patchwork(at + Vec2{1, 1}), across), down);
}

}  // namespace kiroku::sim
