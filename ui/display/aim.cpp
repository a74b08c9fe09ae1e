#include "ui/display/aim.hpp"

#include <cmath>

#include "ui/drawing/palette.hpp"

namespace kiroku::ui {
namespace {

constexpr double least_margin = 0.03;
constexpr double least_share = 0.45;

struct Extent {
    double low;
    double high;

    [[nodiscard]] double length() const { return high - low; }
    [[nodiscard]] double overflow() const { return (high > 1 - least_margin ? 1 : 0) - (low < least_margin ? 1 : 0); }
};

Extent extent_of(const std::vector<Spot>& corners, double Spot::*axis) {
    const auto [low, high] = std::ranges::minmax(corners, {}, axis);
    return {low.*axis, high.*axis};
}

Phrase direction(Spot towards) {
    return say::aim_further.at(std::lround(3 * (towards.y + 1) + towards.x + 1));
}

void draw_arrow(Canvas& canvas, Spot from, Spot towards) {
    const Spot tip{from.x + 50 * towards.x, from.y + 50 * towards.y};
    for (const auto& [ink, width] : {std::pair{palette::black, 9.0}, {palette::amber, 5.0}}) {
        canvas.line(from, tip, ink, width);
        for (const double side : {-1, 1}) {
            canvas.line(tip, {tip.x - 14 * (towards.x + side * towards.y), tip.y - 14 * (towards.y - side * towards.x)},
                        ink, width);
        }
    }
}

}  // namespace

Aim judge_aim(const Viewfinder& viewfinder) {
    using Tone = Message::Tone;
    if (!viewfinder.picture) return {camera_message(Obstacle::no_picture)};
    if (viewfinder.corners.empty()) return {camera_message(Obstacle::no_board)};
    const Extent across = extent_of(viewfinder.corners, &Spot::x);
    const Extent down = extent_of(viewfinder.corners, &Spot::y);
    const double share = std::max(across.length(), down.length());
    if (share > 1 - 2 * least_margin) return {{Tone::request, say::raise_camera, say::needs_margin}};
    if (const Spot towards{across.overflow(), down.overflow()}; towards != Spot()) {
        return {{Tone::request, direction(towards), say::follow_arrow}, towards};
    }
    if (share < least_share) return {{Tone::advice, say::lower_camera, say::board_is_small}};
    return {{Tone::result, say::well_aimed, say::corners_in_view}};
}

void draw_viewfinder(Canvas& canvas, const Viewfinder& viewfinder, Box box) {
    if (!viewfinder.picture) return;
    const Bitmap& picture = *viewfinder.picture;
    const double scale = std::min(box.width / picture.width(), box.height / picture.height());
    const Box frame = box.inset((box.width - scale * picture.width()) / 2, (box.height - scale * picture.height()) / 2);
    canvas.picture(frame, picture);
    const auto spot = [&](std::size_t i) {
        const Spot corner = viewfinder.corners[i % viewfinder.corners.size()];
        return Spot{frame.x + frame.width * std::clamp(corner.x, 0.0, 1.0),
                    frame.y + frame.height * std::clamp(corner.y, 0.0, 1.0)};
    };
    for (std::size_t i = 0; i < viewfinder.corners.size(); ++i) canvas.line(spot(i), spot(i + 1), palette::blue, 2);
    if (const Spot towards = judge_aim(viewfinder).towards; towards != Spot()) {
        draw_arrow(canvas, {frame.x + frame.width / 2, frame.y + frame.height / 2}, towards);
    }
}

}  // namespace kiroku::ui
