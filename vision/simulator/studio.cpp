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

float brightness(const Radiance& radiance) {
    constexpr std::size_t stride = 97;
    float sum = 0;
    for (std::size_t i = 0; i < radiance.pixels.size(); i += stride) sum += luminance(radiance.pixels[i]);
    return sum;
}

}  // namespace

Studio::Sitter Studio::random_sitter(Dice& dice) {
    return {random_player(dice), dice.chance(0.7F) ? Grip::scissors : Grip::pinch, dice.between(-30, 30) * degree,
            dice.chance(0.5F)};
}

Studio::Studio(int size, std::uint64_t seed, cv::Size picture, Conditions conditions)
    : dice_(seed),
      conditions_(conditions),
      scene_(random_scene(size, conditions, dice_)),
      viewpoint_(random_viewpoint(size, conditions, dice_)),
      sensor_(random_sensor(scene_, conditions, dice_)),
      players_{random_sitter(dice_), random_sitter(dice_)},
      table_(picture.width, picture.height),
      shown_(size),
      pebbles_(size) {
    frame_board();
    render(scene_, camera_, table_.whole(), table_);
}

void Studio::rearrange(const std::function<void(Scene&, Viewpoint&)>& change) {
    change(scene_, viewpoint_);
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

Figure Studio::figure_of(const Hand& hand) const {
    const Sitter& sitter = players_[hand.player];
    const float seat = (hand.player == Colour::black ? 90.F : -90.F) * degree;
    const Vec2 place = scene_.board.place(hand.column, hand.row);
    if (hand.gesture == Gesture::leaning) return head(sitter.look, place, heading(seat));

    // The stone, or the fingertips, are above the point as the camera sees it.
    const Vec2 towards_elbow = heading(seat + sitter.elbow);
    const float height = hand.moving ? 1.6F : 0.6F;
    const Vec3 towards_camera = camera_.eye - lifted(place, 0);
    const Vec2 stone_from_tip = towards_elbow * -0.3F;
    ArmPose pose{.fingertip = place + towards_camera.flat() * (height / towards_camera.z) - stone_from_tip,
                 .towards_elbow = towards_elbow,
                 .height = height,
                 .grip = sitter.grip,
                 .spread = 0.02F,
                 .blur = hand.moving ? 0.3F : 0};
    if (hand.gesture != Gesture::handling) pose.grip = hand.gesture == Gesture::pointing ? Grip::point : Grip::flat;
    if (hand.held) pose.held = {{stone_from_tip, *hand.held}, sitter.stone_is_on_top};
    return arm(sitter.look, pose);
}

void Studio::meter(const Radiance& radiance) {
    constexpr float step = 0.2F;
    exposure_ = mix(exposure_, brightness(table_) / brightness(radiance), step);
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
    if (bowl_) bowl_->draw(scene_, camera_, radiance);
    for (const Hand& hand : moment.hands) figure_of(hand).draw(scene_, camera_, radiance);
    meter(radiance);
    Sensor sensor = sensor_;
    sensor.gain = sensor.gain * exposure_;
    Photo photo = develop(std::move(radiance), sensor, dice_);
    return cv::Mat(photo.height, photo.width, CV_8UC3, photo.pixels.data()).clone();
}

cv::Point2f Studio::pixel(Point point) const {
    const Vec2 at = camera_.project(lifted(place_of(scene_.board, point), 0));
    return {at.x, at.y};
}

}  // namespace kiroku::sim
