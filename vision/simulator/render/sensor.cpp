#include "vision/simulator/render/sensor.hpp"

namespace kiroku::sim {
namespace {

/// Spreads each pixel over its neighbours by `variance`, which sharpens when negative.
void diffuse(Radiance& image, float variance) {
    const int passes = std::max(1, static_cast<int>(std::ceil(variance / 0.6F)));
    const float side = variance / static_cast<float>(2 * passes);
    std::vector<Rgb> before;
    for (int pass = 0; pass < passes; ++pass) {
        for (const std::size_t step : {std::size_t{1}, static_cast<std::size_t>(image.width)}) {
            before = image.pixels;
            for (std::size_t i = step; i + step < before.size(); ++i) {
                image.pixels[i] = before[i] * (1 - 2 * side) + (before[i - step] + before[i + step]) * side;
            }
        }
    }
}

/// From light to levels of 255, tabulated over the square root of the light.
class ToneCurve {
public:
    explicit ToneCurve(const Sensor& sensor) {
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            const float light = squared(static_cast<float>(i) / steps);
            const float shown = std::pow(mix(saturate(light), std::tanh(light), sensor.shoulder), 1 / 2.2F);
            levels_[i] = 255 * mix(shown, ramp(0, 1, shown), sensor.contrast);
        }
    }

    [[nodiscard]] float operator()(float light) const {
        return levels_[static_cast<std::size_t>(std::sqrt(std::clamp(light, 0.F, 3.9F)) * steps)];
    }

private:
    static constexpr float steps = 512;
    std::array<float, 1024> levels_{};
};

std::uint8_t to_byte(float level) {
    return static_cast<std::uint8_t>(std::clamp(level, 0.F, 255.F));
}

}  // namespace

Photo develop(Radiance radiance, const Sensor& sensor, Dice& dice) {
    const ToneCurve tone(sensor);
    for (Rgb& pixel : radiance.pixels) {
        const Rgb lit = (pixel + grey(sensor.haze)) * sensor.gain;
        const Rgb light = mix(grey(dot(lit, sensor.grey_weights)), lit, sensor.saturation);
        pixel = {tone(light.x), tone(light.y), tone(light.z)};
    }
    if (sensor.blur != 0) diffuse(radiance, sensor.blur * std::abs(sensor.blur));

    Photo photo(radiance.width, radiance.height);
    for (std::size_t i = 0; i < photo.pixels.size(); ++i) {
        const std::uint64_t bits = dice.bits();
        const auto roll = [&](unsigned byte) { return static_cast<float>((bits >> (8 * byte)) & 255U) / 128 - 1; };
        const Rgb level =
            radiance.pixels[i] + (grey(roll(0) + roll(1)) + Rgb{roll(2), roll(3), roll(4)}) * sensor.noise;
        photo.pixels[i] = {to_byte(level.z), to_byte(level.y), to_byte(level.x)};
    }
    return photo;
}

}  // namespace kiroku::sim
