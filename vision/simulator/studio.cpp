#include "vision/simulator/studio.hpp"

#include <utility>

#include "vision/simulator/render/renderer.hpp"

namespace kiroku::sim {
namespace {

/// The pixels that show a rectangle of the board's plane.
cv::Rect2f bounds(const Camera& camera, Vec2 from, Vec2 to) {
    const auto [low, high] = camera.bounds(from, to);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Vec2 place_of(const BoardLook& board, Point point) {
    return board.place(static_cast<float>(point.column), static_cast<float>(point.row));
}

}  // namespace

Studio::Studio(int size, std::uint64_t seed, cv::Size picture, Conditions conditions)
    : dice_(seed),
      conditions_(conditions),
      scene_(random_scene(size, conditions, dice_)),
      viewpoint_(random_viewpoint(size, conditions, dice_)),
      sensor_(random_sensor(scene_, conditions, dice_)),
      players_{random_player(dice_), random_player(dice_)},
      table_(picture.width, picture.height),
      shown_(size),
      pebbles_(size) {
    frame_board();
    render(scene_, camera_, table_.whole(), table_);
}

/// Aims so that the board fills most of the picture, a little off centre.
void Studio::frame_board() {
    const Vec2 far = scene_.board.far_corner();
    const Vec2 room{1.5F, 1.5F};
    const cv::Size2f picture(cv::Size(table_.width, table_.height));
    const cv::Rect2f unit = bounds(aim(viewpoint_, far * 0.5F, 1), room * -1, far + room);
    const float scale = std::min(picture.width / unit.width, picture.height / unit.height);
    camera_ = aim(viewpoint_, far * 0.5F, scale);
    const cv::Point2f middle = (unit.tl() + unit.br()) * (scale / 2);
    camera_.centre = Vec2{picture.width / 2 - middle.x, picture.height / 2 - middle.y} +
                     Vec2{dice_.between(-1, 1), dice_.between(-0.6F, 0.6F)} * scale;
}

void Studio::move_stones(const Board& board, bool render_each) {
    const Points changed = [&] {
        Points points = board.points();
        std::erase_if(points, [&](Point point) { return board[point] == shown_[point]; });
        return points;
    }();
    for (const Point point : changed) {
        if (const Stone stone = board[point]) {
            pebbles_[point] = put_stone(scene_, point.column, point.row, *stone, dice_);
        }
    }
    shown_ = board;
    scene_.stones.clear();
    for (const Point point : board.points()) {
        if (board[point]) scene_.stones.push_back(pebbles_[point]);
    }
    if (!render_each || changed.size() > board.points().size() / 10) {
        return render(scene_, camera_, table_.whole(), table_);
    }
    for (const Point point : changed) {
        const Vec2 shadow{1.7F, 1.7F};
        const Vec2 place = place_of(scene_.board, point);
        const cv::Rect part = bounds(camera_, place - shadow, place + shadow);
        render(scene_, camera_, {part.x, part.y, part.br().x, part.br().y}, table_);
    }
}

ArmPose Studio::pose_of(const Hand& hand) const {
    const float side = hand.player == Colour::black ? 1 : -1;
    const Vec2 towards_elbow = heading(side * 80 * degree);
    // The fingers are above the point as the camera sees it.
    const float height = hand.moving ? 1.6F : 0.8F;
    const Vec3 towards_camera = camera_.eye - lifted(scene_.board.place(hand.column, hand.row), 0);
    const Vec2 tip = scene_.board.place(hand.column, hand.row) + towards_camera.flat() * (height / towards_camera.z) -
                     towards_elbow * 0.9F;
    return {.fingertip = tip,
            .towards_elbow = towards_elbow,
            .height = height,
            .spread = 0.02F,
            .blur = hand.moving ? 0.3F : 0};
}

cv::Mat Studio::shoot(const Moment& moment) {
    const bool bumped = std::exchange(bumps_, moment.bumps) != moment.bumps;
    const bool relit = std::exchange(light_changes_, moment.light_changes) != moment.light_changes;
    if (bumped) {
        viewpoint_.bearing += dice_.between(-5, 5) * degree;
        frame_board();
    }
    if (relit) {
        scene_.lighting = random_lighting(scene_.board, conditions_, dice_);
        sensor_ = random_sensor(scene_, conditions_, dice_);
    }
    if (bumped || relit || moment.board != shown_) move_stones(moment.board, !bumped && !relit);

    Radiance radiance = table_;
    for (const Hand& hand : moment.hands) arm(players_[hand.player], pose_of(hand)).draw(scene_, camera_, radiance);
    Photo photo = develop(std::move(radiance), sensor_, dice_);
    return cv::Mat(photo.height, photo.width, CV_8UC3, photo.pixels.data()).clone();
}

cv::Point2f Studio::pixel(Point point) const {
    const Vec2 at = camera_.project(lifted(place_of(scene_.board, point), 0));
    return {at.x, at.y};
}

}  // namespace kiroku::sim
