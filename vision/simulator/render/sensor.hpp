#pragma once

#include "engine/dice.hpp"
#include "vision/simulator/render/image.hpp"

namespace kiroku::sim {

/// How a camera turns light into pixels.
struct Sensor {
    Rgb gain{1, 1, 1};  ///< Exposure, white balance and the colour of the room's light.
    float haze = 0;
    float saturation = 1;  ///< Above 1, strong colours leave the gamut, and their weak channels clip to black.
    Rgb grey_weights{0.25F, 0.62F, 0.13F};
    float contrast = 0;
    float shoulder = 0;  ///< How gently highlights burn out.
    float blur = 0;      ///< In pixels. Negative sharpens.
    float noise = 0;     ///< In levels of 255.
};

[[nodiscard]] Photo develop(Radiance radiance, const Sensor& sensor, Dice& dice);

}  // namespace kiroku::sim
