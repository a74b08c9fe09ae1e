#include "vision/simulator/render/renderer.hpp"

#include "vision/simulator/render/noise.hpp"
#include "vision/simulator/render/pebbles.hpp"
#include "vision/simulator/render/surfaces.hpp"

namespace kiroku::sim {
namespace {

class Tracer {
public:
    Tracer(const Scene& scene, const Camera& camera)
        : scene_(scene),
          camera_(camera),
          middle_(scene.board.far_corner() * 0.5F),
          on_board_(scene, scene.stones, 0),
          on_table_(scene, scene.surroundings.loose_stones, -scene.board.thickness) {}

    [[nodiscard]] Rgb trace(Vec2 pixel) const {
        const Vec3 ray = camera_.ray(pixel);
        const Vec2 at = camera_.land(ray, 0);
        const float steepness = std::max(-ray.z, 0.05F);
        const float pixel_size = camera_.eye.z / steepness / camera_.focal;
        const Vec2 footprint =
            Vec2{std::sqrt(1 + squared(ray.x / steepness)), std::sqrt(1 + squared(ray.y / steepness))} * pixel_size;

        const Rgb shadows = shadows_at(at);
        const Rgb glare = glare_at(at);
        const PebbleLayer::Seen stones = on_board_.trace(camera_, ray, pixel_size);
        const float caught = stones.cover * scene_.stone_set.glare_caught / (1 + 1.5F * luminance(glare));
        const Rgb front = stones.light * shadows + glare * (0.04F + caught);
        if (stones.cover == 1) return front;

        const float on_board = cover(-outside_board(at), footprint.y);
        Rgb behind;
        if (on_board > 0) {
            Paint paint = board_paint(scene_, at, footprint);
            for (const Blob& mark : scene_.board.marks) {
                paint.colour = mix(paint.colour, mark.colour, 0.8F * strength(mark, at));
            }
            const Rgb light = on_board_.light_at(at);
            const float mirror = mix(1.F, scene_.lighting.ink_gloss, paint.ink) * saturate(luminance(light));
            behind = (paint.colour * light * shadows + (glare + scene_.lighting.sheen) * mirror) * on_board;
        }
        if (on_board < 1) behind = behind + beside_board(ray, pixel_size) * shadows * (1 - on_board);
        return front + behind * (1 - stones.cover);
    }

private:
    [[nodiscard]] float outside_board(Vec2 at) const {
        const Vec2 half = middle_ + scene_.board.margin;
        return std::max(std::abs(at.x - middle_.x) - half.x, std::abs(at.y - middle_.y) - half.y);
    }

    [[nodiscard]] Rgb shadows_at(Vec2 at) const {
        const Lighting& lighting = scene_.lighting;
        const float slope = std::clamp(1 + dot(lighting.falloff, at - middle_), 0.25F, 2.F);
        Rgb share = grey(slope * (1 + lighting.dapple * noise(at * 0.17F - scene_.noise_origin)));
        for (const Blob& patch : lighting.patches) share = share * mix(grey(1), patch.colour, strength(patch, at));
        return share;
    }

    [[nodiscard]] Rgb glare_at(Vec2 at) const {
        Rgb sum;
        for (const Blob& blob : scene_.lighting.glare) sum = sum + blob.colour * squared(strength(blob, at));
        return sum;
    }

    /// The board's side, or the table and what lies on it.
    [[nodiscard]] Rgb beside_board(Vec3 ray, float pixel_size) const {
        const float thickness = scene_.board.thickness;
        const Vec2 at = camera_.land(ray, -thickness);
        const float gap = outside_board(at);
        if (gap < 0) return scene_.board.wood.colour * (scene_.lighting.ambient * 0.6F + grey(0.08F));

        const Vec3 lamp = scene_.lighting.lamps[0].direction;
        const float in_shadow = ramp(0.3F, -0.3F, outside_board(at + lamp.flat() * (thickness / lamp.z)));
        const Rgb table = table_paint(scene_, at, 1.3F * pixel_size) * on_table_.light_at(at) * (1 - 0.6F * in_shadow);
        const PebbleLayer::Seen stones = on_table_.trace(camera_, ray, pixel_size);
        return stones.light + table * (1 - stones.cover);
    }

    const Scene& scene_;
    const Camera& camera_;
    Vec2 middle_;
    PebbleLayer on_board_;
    PebbleLayer on_table_;
};

}  // namespace

void render(const Scene& scene, const Camera& camera, Region region, Radiance& radiance) {
    const Tracer tracer(scene, camera);
    region = radiance.clip(region);
    for (int y = region.top; y < region.bottom; ++y) {
        for (int x = region.left; x < region.right; ++x) {
            radiance.at(x, y) = tracer.trace({static_cast<float>(x), static_cast<float>(y)});
        }
    }
}

}  // namespace kiroku::sim
