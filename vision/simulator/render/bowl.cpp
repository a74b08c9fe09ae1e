#include "vision/simulator/render/bowl.hpp"

#include "vision/simulator/render/noise.hpp"
#include "vision/simulator/render/pebbles.hpp"

namespace kiroku::sim {
namespace {

/// From the bowl's axis to the nearest spot on a ray that passes `top` at the rim's height, and lands at `foot`.
Vec2 from_axis(const Bowl& bowl, Vec2 top, Vec2 foot) {
    const Vec2 span = foot - top;
    return top + span * saturate(dot(bowl.centre - top, span) / (dot(span, span) + 1e-6F)) - bowl.centre;
}

Rgb light_on(const Lighting& lighting, Vec3 normal) {
    Rgb light = lighting.ambient * (0.6F + 0.4F * normal.z);
    for (const Lamp& lamp : lighting.lamps) light = light + lamp.light * saturate(dot(normal, lamp.direction));
    return light;
}

}  // namespace

void Bowl::draw(const Scene& scene, const Camera& camera, Radiance& radiance) const {
    const float layer_height = 1.5F * scene.stone_set.half_height;
    const auto middle = heap.begin() + std::ssize(heap) / 2;
    const PebbleLayer upper(scene, {heap.begin(), middle}, height - heap_depth - layer_height);
    const PebbleLayer lower(scene, {middle, heap.end()}, height - heap_depth - 2 * layer_height);
    const Vec3 lamp = scene.lighting.lamps[0].direction;
    const float edge = 1.2F * length(camera.eye.flat() - centre) / camera.focal + camera.eye.z / camera.focal;

    for (int y = 0; y < radiance.height; ++y) {
        for (int x = 0; x < radiance.width; ++x) {
            const Vec3 ray = camera.ray({static_cast<float>(x), static_cast<float>(y)});
            const Vec2 top = camera.land(ray, height);
            const Vec2 foot = camera.land(ray, 0);
            Rgb& pixel = radiance.at(x, y);
            const float past_shadow = length(from_axis(*this, foot + lamp.flat() * (height / lamp.z), foot)) - radius;
            pixel = pixel * (1 - 0.5F * ramp(0.6F, -0.4F, past_shadow));
            const Vec2 outward = from_axis(*this, top, foot);
            const float share = cover(radius - length(outward), edge);
            if (share == 0) continue;

            const float past_rim = length(top - centre) - radius;
            const Vec3 wall = unit(lifted(outward * (1 / radius) - ray.flat(), 0.3F));
            const Rgb paint = colour * (1 + grain * noise(Vec2{past_rim * 4, top.x * 0.3F} + scene.noise_origin));
            Rgb seen = paint * light_on(scene.lighting, past_rim > 0 ? wall : unit(lifted(outward * 0.1F, 1)));
            if (const float inside = cover(-past_rim - rim, edge); inside > 0) {
                Rgb held = seen * 0.45F;
                for (const auto& [layer, light] : {std::pair{&lower, 0.65F}, {&upper, 1.F}}) {
                    const PebbleLayer::Seen stones = layer->trace(camera, ray, edge);
                    held = stones.light * light + held * (1 - stones.cover);
                }
                seen = mix(seen, held, inside);
            }
            pixel = mix(pixel, seen, share);
        }
    }
}

float Bowl::hides(const Camera& camera, Vec2 place) const {
    const Vec3 ray = unit(lifted(place, 0) - camera.eye);
    return cover(radius - length(from_axis(*this, camera.land(ray, height), place)), 0.8F);
}

}  // namespace kiroku::sim
