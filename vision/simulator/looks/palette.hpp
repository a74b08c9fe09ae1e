#pragma once

#include "engine/dice.hpp"
#include "vision/simulator/render/maths.hpp"

namespace kiroku::sim {

/// The linear colour of a hue in degrees, with saturation and value as a colour picker shows them.
inline Rgb from_hsv(float hue, float saturation, float value) {
    const auto channel = [&](float phase) {
        const float k = std::fmod(phase + hue / 60 + 6, 6.F);
        return std::pow(value * (1 - saturation * saturate(std::min(k, 4 - k))), 2.2F);
    };
    return {channel(5), channel(3), channel(1)};
}

/// Any colour, with greys and dull ones the most likely.
inline Rgb any_colour(Dice& dice) {
    const Vec3 hsv{dice.between(0, 360), squared(dice.between(0, 0.95F)), dice.between(0.08F, 0.97F)};
    return from_hsv(hsv.x, hsv.y, hsv.z);
}

/// A tint from warm to cool, with a little green or magenta.
inline Rgb any_tint(float spread, Dice& dice) {
    const float warmth = dice.around(spread);
    return {std::exp(warmth), std::exp(dice.around(spread / 4)), std::exp(-warmth)};
}

inline Vec2 any_heading(Dice& dice) {
    return heading(dice.between(0, 2 * pi));
}

}  // namespace kiroku::sim
