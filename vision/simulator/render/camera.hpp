#pragma once

#include <utility>

#include "vision/simulator/render/maths.hpp"

namespace kiroku::sim {

/// A pinhole camera with barrel distortion. Pixel centres have whole coordinates.
struct Camera {
    Vec3 eye;
    Vec3 forward;
    Vec3 right;
    Vec3 down;
    Vec2 centre;  ///< The pixel that `forward` passes through.
    float focal = 1;
    float barrel = 0;

    [[nodiscard]] Vec3 ray(Vec2 pixel) const {
        Vec2 at = (pixel - centre) * (1 / focal);
        at = at * (1 + barrel * dot(at, at));
        return unit(forward + right * at.x + down * at.y);
    }

    [[nodiscard]] Vec2 project(Vec3 place) const {
        const Vec3 towards = place - eye;
        const Vec2 straight =
            Vec2{dot(towards, right), dot(towards, down)} * (1 / std::max(dot(towards, forward), 1.F));
        Vec2 bent = straight;
        for (int step = 0; step < 6; ++step) bent = straight * (1 / (1 + barrel * dot(bent, bent)));
        return centre + bent * focal;
    }

    /// The lowest and highest pixel coordinates of a rectangle on the board's plane.
    [[nodiscard]] std::pair<Vec2, Vec2> bounds(Vec2 from, Vec2 to) const {
        Vec2 low = project(lifted(from, 0));
        Vec2 high = low;
        for (const Vec2 corner : {to, Vec2{from.x, to.y}, Vec2{to.x, from.y}}) {
            const Vec2 pixel = project(lifted(corner, 0));
            low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
            high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
        }
        return {low, high};
    }

    /// Where a ray from the eye meets a level plane. Rays above the horizon land far away.
    [[nodiscard]] Vec2 land(Vec3 ray, float height) const {
        return eye.flat() + ray.flat() * ((height - eye.z) / std::min(ray.z, -0.02F));
    }
};

/// Where a camera stands, relative to the spot that it looks at. At zero bearing it faces the first row from the last.
struct Viewpoint {
    float elevation = 70 * degree;
    float bearing = 0;
    float roll = 0;
    float distance = 30;
};

/// A camera that shows one unit at `target` as `pixels_a_unit` pixels, with `target` at pixel (0, 0).
inline Camera aim(Viewpoint view, Vec2 target, float pixels_a_unit) {
    const Vec2 side = heading(view.bearing);
    const Vec3 back = lifted(across(side) * std::cos(view.elevation), std::sin(view.elevation));
    const Vec3 right = lifted(side, 0);
    const Vec3 down = cross(back, right);
    const Vec2 turn = heading(view.roll);
    return {.eye = lifted(target, 0) + back * view.distance,
            .forward = back * -1,
            .right = right * turn.x + down * turn.y,
            .down = down * turn.x - right * turn.y,
            .centre = {},
            .focal = pixels_a_unit * view.distance};
}

}  // namespace kiroku::sim
