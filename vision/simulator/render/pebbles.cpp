#include "vision/simulator/render/pebbles.hpp"

#include <limits>

#include "vision/simulator/render/noise.hpp"

namespace kiroku::sim {
namespace {

constexpr float index_origin = -12;
constexpr float buckets_a_cell = 2;
constexpr int buckets_a_side = 88;
constexpr float shadow_reach = 1.25F;

int bucket_line(float x) {
    return std::clamp(static_cast<int>((x - index_origin) * buckets_a_cell), 0, buckets_a_side - 1);
}

float bucket_middle(int line) {
    return index_origin + (static_cast<float>(line) + 0.5F) / buckets_a_cell;
}

}  // namespace

PebbleLayer::PebbleLayer(const Scene& scene, const std::vector<Pebble>& pebbles, float floor)
    : scene_(scene), floor_(floor), buckets_(std::size_t{buckets_a_side} * buckets_a_side) {
    for (const Pebble& pebble : pebbles) {
        const Vec2 at = pebble.centre;
        for (int y = bucket_line(at.y - shadow_reach); y <= bucket_line(at.y + shadow_reach); ++y) {
            for (int x = bucket_line(at.x - shadow_reach); x <= bucket_line(at.x + shadow_reach); ++x) {
                if (length(Vec2{bucket_middle(x), bucket_middle(y)} - at) < shadow_reach) {
                    buckets_[y * buckets_a_side + x].push_back(pebble);
                }
            }
        }
    }
}

const std::vector<Pebble>& PebbleLayer::near(Vec2 at) const {
    return buckets_[bucket_line(at.y) * buckets_a_side + bucket_line(at.x)];
}

float PebbleLayer::radius(const Pebble& pebble) const {
    return scene_.stone_set.look_of(pebble).radius * (1 + 0.025F * pebble.quirk);
}

Rgb PebbleLayer::light_at(Vec2 at) const {
    const Lighting& lighting = scene_.lighting;
    const float height = 0.5F * (scene_.stone_set.centre_height + scene_.stone_set.half_height);
    const std::vector<Pebble>& pebbles = near(at);
    const auto unblocked = [&](Vec2 spot, float softness, float depth) {
        float share = 1;
        for (const Pebble& pebble : pebbles) {
            const float opacity = depth * (1 - scene_.stone_set.look_of(pebble).translucency);
            share *= 1 - opacity * ramp(softness, -softness, length(spot - pebble.centre) - radius(pebble));
        }
        return share;
    };
    Rgb light = lighting.ambient * unblocked(at, 0.25F, lighting.contact_shadow);
    for (const Lamp& lamp : lighting.lamps) {
        const Vec2 towards_lamp = lamp.direction.flat() * (height / lamp.direction.z);
        light = light + lamp.light * (lamp.direction.z * unblocked(at + towards_lamp, lamp.softness, 1));
    }
    return light;
}

Rgb PebbleLayer::shade(const Pebble& pebble, Vec3 normal, Vec3 ray) const {
    const StoneLook& look = scene_.stone_set.look_of(pebble);
    const Lighting& lighting = scene_.lighting;
    const Rgb board = scene_.board.wood.colour;
    const float facing = saturate(-dot(ray, normal));
    const Vec3 mirrored = ray + normal * (2 * facing);

    Rgb diffuse = lighting.ambient * mix(board, grey(1), 0.55F + 0.45F * normal.z);
    const float room = 1 + look.polish * noise(mirrored.flat() * 2.5F + scene_.noise_origin);
    Rgb gleam =
        lighting.ambient * ((0.05F + 0.5F * squared(squared(1 - facing))) * room * ramp(-0.3F, 0.3F, mirrored.z));
    for (const Lamp& lamp : lighting.lamps) {
        const float wrap = 0.15F + look.translucency + lamp.softness;
        diffuse = diffuse + lamp.light * saturate((dot(normal, lamp.direction) + wrap) / (1 + wrap));
        const float spread = 0.25F * lamp.softness + 0.35F * squared(1 - look.polish);
        const float off_lamp = (1 - dot(mirrored, lamp.direction)) / spread;
        gleam = gleam + lamp.light * (0.07F / spread / (1 + squared(off_lamp) * (1 + off_lamp)));
    }
    const Rgb body = mix(look.colour, look.colour * board * (1 / board.x), look.translucency);
    const Rgb tone{1 + look.variety * pebble.quirk * 0.6F, 1 + look.variety * pebble.quirk * 0.8F,
                   1 + look.variety * pebble.quirk};
    return body * tone * diffuse + gleam * look.gloss;
}

PebbleLayer::Seen PebbleLayer::trace(const Camera& camera, Vec3 ray, float footprint) const {
    const Vec2 at = camera.land(ray, floor_ + scene_.stone_set.centre_height);
    const float reach = 0.4F + squared(scene_.stone_set.half_height / ray.z);
    Seen seen;
    float nearest = std::numeric_limits<float>::max();
    for (const Pebble& pebble : near(at)) {
        const Vec2 offset = at - pebble.centre;
        if (dot(offset, offset) > reach) continue;

        // Scale space so that the stone is a unit sphere.
        const float wide = radius(pebble);
        const Vec3 squash{1 / wide, 1 / wide, 1 / scene_.stone_set.half_height};
        const Vec3 start = lifted(offset, 0) * squash;
        const Vec3 direction = unit(ray * squash);
        const float closest = -dot(start, direction);
        const float miss = std::sqrt(std::max(dot(start, start) - squared(closest), 0.F));
        const float share = cover((1 - miss) * wide, footprint);
        if (share == 0) continue;

        const float depth = closest - std::sqrt(std::max(1 - squared(miss), 0.F));
        const Vec3 surface = start + direction * depth;
        if (surface.z * scene_.stone_set.half_height < -scene_.stone_set.centre_height) continue;  // A flat bottom.
        const Rgb light = shade(pebble, unit(surface * squash), ray) * share;
        seen.light = depth < nearest ? light + seen.light * (1 - share) : seen.light + light * (1 - seen.cover);
        seen.cover += share * (1 - seen.cover);
        nearest = std::min(nearest, depth);
    }
    return seen;
}

}  // namespace kiroku::sim
