#include "vision/simulator/render/arm.hpp"

#include "vision/simulator/render/noise.hpp"

namespace kiroku::sim {

// Limbs are laid out with the fingertip at the origin and x running towards the elbow.
Arm::Arm(const ArmLook& look, const ArmPose& pose) : look_(look), pose_(pose) {
    const Rgb skin = look.skin;
    if (pose.held_stone) limbs_.push_back({{-0.15F, 0}, {-0.1F, 0}, 0.48F, 0.48F, *pose.held_stone});
    for (int finger = 0; finger < 4; ++finger) {
        const auto offset = static_cast<float>(finger - 1);
        const Vec2 knuckle{3.9F + 0.15F * std::abs(offset), offset * 0.82F};
        const float reach = (3.6F - 0.35F * std::abs(offset)) * (finger < 2 ? 1 : 1 - 0.7F * pose.curl);
        limbs_.push_back({knuckle - heading(-offset * pose.spread) * reach, knuckle, 0.35F, 0.46F, skin});
    }
    limbs_.push_back({{3.4F + pose.curl, -1.9F - 4 * pose.spread}, {6.4F, -0.8F}, 0.4F, 0.7F, skin});
    limbs_.push_back({{5, 0.4F}, {7.4F, 0.3F}, 1.75F, 1.3F, skin});
    limbs_.push_back({{7.4F, 0.3F}, {look.cuff + 1, 0.3F}, 1.2F, 1.2F + 0.025F * look.cuff, skin});
    limbs_.push_back({{look.cuff + 1, 0.3F}, {45, 0}, look.sleeve_radius, look.sleeve_radius + 1, look.sleeve, true});
}

Arm::Touch Arm::touch(Vec2 at) const {
    const Vec2 q = along(pose_.towards_elbow, at - pose_.fingertip) * (1 / look_.scale);
    Touch best{-std::max(std::abs(q.y) - 5, -q.x - 1), {}, limbs_.data()};
    if (best.depth < -2.5F) return best;

    best.depth = -100;
    for (const Limb& limb : limbs_) {
        const Vec2 span = limb.to - limb.from;
        const float share = saturate(dot(q - limb.from, span) / dot(span, span));
        const Vec2 outward = q - limb.from - span * share;
        const float radius = mix(limb.from_radius, limb.to_radius, share);
        const float depth = radius - length(outward);
        if (depth > best.depth) best = {depth, outward * (1 / radius), &limb};
    }
    best.slope = pose_.towards_elbow * best.slope.x + across(pose_.towards_elbow) * best.slope.y;
    return best;
}

Rgb Arm::shade(const Scene& scene, const Touch& touch, Vec2 at) const {
    const Vec3 normal = unit(lifted(touch.slope, std::sqrt(std::max(1.1F - dot(touch.slope, touch.slope), 0.1F))));
    Rgb light = scene.lighting.ambient * (0.5F + 0.5F * normal.z);
    for (const Lamp& lamp : scene.lighting.lamps) {
        light = light + lamp.light * saturate(0.2F + 0.8F * dot(normal, lamp.direction));
    }

    const Vec2 q = along(pose_.towards_elbow, at - pose_.fingertip) + scene.noise_origin;
    const float texture =
        touch.limb->cloth ? look_.folds * noise(Vec2{q.x + 0.6F * noise(q * 0.5F), 0.45F * q.y} * look_.fold_frequency)
                          : 0.12F * noise(q * 1.2F);
    return touch.limb->colour * light * (1 + texture);
}

void Arm::draw(const Scene& scene, const Camera& camera, Radiance& radiance) const {
    const Lamp& lamp = scene.lighting.lamps[0];
    const Vec2 towards_lamp = lamp.direction.flat() * (pose_.height / lamp.direction.z);
    const float penumbra = std::min(0.15F + 2.5F * lamp.softness * pose_.height, 2.F);
    const float shadow_depth = 0.15F + 0.7F * luminance(lamp.light) * lamp.direction.z;
    const float edge = pose_.blur + 1.5F * camera.eye.z / camera.focal;

    const auto shadow_at = [&](Vec3 ray) { return touch(camera.land(ray, 0) + towards_lamp); };
    const auto ray_at = [&](int x, int y) { return camera.ray({static_cast<float>(x), static_cast<float>(y)}); };
    const auto draw_pixel = [&](int x, int y) {
        const Vec3 ray = ray_at(x, y);
        Rgb& pixel = radiance.at(x, y);
        pixel = pixel * (1 - shadow_depth * ramp(-penumbra, penumbra, shadow_at(ray).depth));
        const Vec2 at = camera.land(ray, pose_.height);
        const Touch found = touch(at);
        if (const float share = cover(found.depth, edge); share > 0) pixel = mix(pixel, shade(scene, found, at), share);
    };

    // Most tiles are far from the arm and its shadow.
    constexpr int tile = 8;
    for (int top = 0; top < radiance.height; top += tile) {
        for (int left = 0; left < radiance.width; left += tile) {
            const Vec3 middle = ray_at(left + tile / 2, top + tile / 2);
            const float span = 2 * length(camera.land(middle, 0) - camera.land(ray_at(left, top), 0));
            if (shadow_at(middle).depth < -penumbra - span &&
                touch(camera.land(middle, pose_.height)).depth < -edge - span) {
                continue;
            }
            const Region region = radiance.clip({left, top, left + tile, top + tile});
            for (int y = region.top; y < region.bottom; ++y) {
                for (int x = region.left; x < region.right; ++x) draw_pixel(x, y);
            }
        }
    }
}

float Arm::hides(const Camera& camera, Vec2 place) const {
    constexpr int samples = 12;
    float sum = 0;
    for (int i = 0; i < samples; ++i) {
        const auto turn = static_cast<float>(i);
        const Vec2 spot = place + heading(2.4F * turn) * (0.45F * std::sqrt((turn + 0.5F) / samples));
        sum += cover(touch(camera.land(unit(lifted(spot, 0.2F) - camera.eye), pose_.height)).depth, pose_.blur + 0.05F);
    }
    return sum / samples;
}

}  // namespace kiroku::sim
