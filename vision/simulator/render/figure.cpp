#include "vision/simulator/render/figure.hpp"

#include "vision/simulator/render/noise.hpp"
#include "vision/simulator/render/pebbles.hpp"

namespace kiroku::sim {
namespace {

constexpr float stone_radius = 0.48F;

/// How far inside a limb a spot is, and which way is out, in radii.
std::pair<float, Vec2> inside(const Limb& limb, Vec2 at) {
    const Vec2 span = limb.to - limb.from;
    const float share = saturate(dot(at - limb.from, span) / dot(span, span));
    const Vec2 outward = at - limb.from - span * share;
    const float radius = mix(limb.from_radius, limb.to_radius, share);
    return {radius - length(outward), outward * (1 / radius)};
}

}  // namespace

Figure::Figure(std::vector<Limb> limbs, const Placement& placement, std::optional<HeldStone> held)
    : limbs_(std::move(limbs)), placement_(placement), held_(held) {
    std::ranges::copy_if(limbs_, std::back_inserter(paint_), &Limb::is_painted_on);
    std::erase_if(limbs_, [](const Limb& limb) { return limb.is_painted_on; });
}

Vec2 Figure::local(Vec2 at) const {
    return along(placement_.towards_player, at - placement_.tip) * (1 / placement_.scale);
}

Figure Figure::around(Vec2 at, float reach) const {
    const Vec2 spot = local(at);
    const auto is_far = [&](const Limb& limb) { return inside(limb, spot).first * placement_.scale < -reach; };
    Figure part = *this;
    std::erase_if(part.limbs_, is_far);
    std::erase_if(part.paint_, is_far);
    return part;
}

Figure::Touch Figure::touch(Vec2 at) const {
    const Vec2 spot = local(at);
    Touch best{-100, {}, limbs_.data()};
    for (const Limb& limb : limbs_) {
        const auto [depth, slope] = inside(limb, spot);
        if (depth > best.depth) best = {depth, slope, &limb};
    }
    const Vec2 axis = placement_.towards_player;
    return {best.depth * placement_.scale, axis * best.slope.x + across(axis) * best.slope.y, best.limb};
}

float Figure::depth_at(Vec2 at) const {
    return std::max(touch(at).depth, held_ ? stone_radius - length(at - held_->pebble.centre) : -100);
}

Rgb Figure::shade(const Scene& scene, const Touch& touch, Vec2 at) const {
    const Texture& texture = touch.limb->texture;
    const float steepness = std::min(dot(touch.slope, touch.slope), 1.F);
    const Vec3 normal = unit(lifted(touch.slope, std::sqrt(1.1F - steepness)));
    Rgb light = scene.lighting.ambient * (0.5F + 0.5F * normal.z);
    Rgb gleam;
    for (const Lamp& lamp : scene.lighting.lamps) {
        light = light + lamp.light * saturate(0.2F + 0.8F * dot(normal, lamp.direction));
        gleam = gleam + lamp.light * ramp(0.85F, 1, dot(normal, unit(lamp.direction + Vec3{0, 0, 1})));
    }

    const Vec2 spot = local(at);
    Rgb colour = touch.limb->colour;
    for (const Limb& mark : paint_) colour = mix(colour, mark.colour, cover(inside(mark, spot).first, 0.12F));
    const Vec2 q = spot + scene.noise_origin;
    const Vec2 warped = q + Vec2{noise(q * 0.5F), noise(q * 0.6F + Vec2{9, 4})} * 0.5F;
    const float ridge = noise({warped.x * texture.frequency.x, warped.y * texture.frequency.y});
    const float mottle = texture.mottle * (noise(q * 0.7F) + 0.5F * noise(q * 2.3F) + 0.3F * noise(q * 6));
    colour = colour * Rgb{1 + 0.6F * mottle, 1 + mottle, 1 + mottle} * (1 + texture.ridges * ridge);
    return colour * light * (1 - texture.rim * steepness) + gleam * (texture.gloss * (1 + ridge));
}

void Figure::draw(const Scene& scene, const Camera& camera, Radiance& radiance) const {
    const Lamp& lamp = scene.lighting.lamps[0];
    const float height = placement_.height;
    const Vec2 towards_lamp = lamp.direction.flat() * (height / lamp.direction.z);
    const float penumbra = std::min(0.15F + 2.5F * lamp.softness * height, 2.F);
    const float shadow_depth = 0.15F + 0.7F * luminance(lamp.light) * lamp.direction.z;
    const float edge = placement_.blur + 1.5F * camera.eye.z / camera.focal;
    const PebbleLayer stones(scene, held_ ? std::vector{held_->pebble} : std::vector<Pebble>(),
                             height - scene.stone_set.centre_height);

    const auto shadow_of = [&](Vec3 ray) { return camera.land(ray, 0) + towards_lamp; };
    const auto ray_at = [&](int x, int y) { return camera.ray({static_cast<float>(x), static_cast<float>(y)}); };
    const auto draw_pixel = [&](const Figure& body, const Figure& shadow, int x, int y) {
        const Vec3 ray = ray_at(x, y);
        const Vec2 at = camera.land(ray, height);
        const Touch found = body.touch(at);
        const PebbleLayer::Seen stone = stones.trace(camera, ray, edge);
        const float share = cover(found.depth, edge) * (held_ && held_->is_on_top ? 1 - stone.cover : 1);
        Rgb& pixel = radiance.at(x, y);
        if (share < 1) pixel = pixel * (1 - shadow_depth * ramp(-penumbra, penumbra, shadow.depth_at(shadow_of(ray))));
        pixel = stone.light + pixel * (1 - stone.cover);
        if (share > 0) pixel = mix(pixel, body.shade(scene, found, at), share);
    };

    // Most tiles are far from the figure and its shadow, and the rest are near only a few limbs.
    constexpr int tile = 12;
    for (int top = 0; top < radiance.height; top += tile) {
        for (int left = 0; left < radiance.width; left += tile) {
            const Vec3 middle = ray_at(left + tile / 2, top + tile / 2);
            const Vec2 at = camera.land(middle, height);
            const float span = 1.5F * length(camera.land(middle, 0) - camera.land(ray_at(left, top), 0));
            if (depth_at(shadow_of(middle)) < -penumbra - span && depth_at(at) < -edge - span) continue;
            const Figure body = around(at, edge + span);
            const Figure shadow = around(shadow_of(middle), penumbra + span);
            const Region region = radiance.clip({left, top, left + tile, top + tile});
            for (int y = region.top; y < region.bottom; ++y) {
                for (int x = region.left; x < region.right; ++x) draw_pixel(body, shadow, x, y);
            }
        }
    }
}

float Figure::hides(const Camera& camera, Vec2 place) const {
    constexpr int samples = 16;
    float sum = 0;
    for (int i = 0; i < samples; ++i) {
        const auto turn = static_cast<float>(i);
        const Vec2 spot = place + heading(2.4F * turn) * (0.45F * std::sqrt((turn + 0.5F) / samples));
        sum += cover(depth_at(camera.land(unit(lifted(spot, 0.2F) - camera.eye), placement_.height)),
                     placement_.blur + 0.05F);
    }
    return sum / samples;
}

}  // namespace kiroku::sim
