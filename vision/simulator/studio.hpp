#pragma once

#include <opencv2/core.hpp>

#include "vision/simulator/looks/looks.hpp"
#include "vision/simulator/play/performance.hpp"

namespace kiroku::sim {

/// Films a table: one board, room and camera, chosen by a seed. Only what changes is rendered again.
class Studio {
public:
    Studio(int size, std::uint64_t seed, cv::Size picture = {640, 480}, Conditions conditions = Conditions::fair);

    /// Blue, green and red bytes.
    [[nodiscard]] cv::Mat shoot(const Moment& moment);
    [[nodiscard]] cv::Mat shoot(const Board& board) { return shoot(Moment{board}); }

    /// The pixel that shows a point.
    [[nodiscard]] cv::Point2f pixel(Point point) const;

private:
    void frame_board();
    void move_stones(const Board& board, bool render_each);
    [[nodiscard]] ArmPose pose_of(const Hand& hand) const;

    Dice dice_;
    Conditions conditions_;
    Scene scene_;
    Viewpoint viewpoint_;
    Sensor sensor_;
    PerColour<PlayerLook> players_;
    Camera camera_;
    Radiance table_;
    Board shown_;
    PointMap<Pebble> pebbles_;
    int bumps_ = 0;
    int light_changes_ = 0;
};

}  // namespace kiroku::sim
