#pragma once

#include <functional>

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

    /// Changes the equipment, the room or the camera's place, and aims again.
    void rearrange(const std::function<void(Scene&, Viewpoint&)>& change);

    void stand_on_board(Bowl bowl) { bowl_ = std::move(bowl); }

    /// The pixel that shows a point.
    [[nodiscard]] cv::Point2f pixel(Point point) const;

private:
    /// One player, and how they handle stones.
    struct Sitter {
        PlayerLook look;
        Grip grip = Grip::scissors;
        float elbow = 0;  ///< The angle of the forearm, from straight across the board.
        bool stone_is_on_top = false;
    };

    [[nodiscard]] static Sitter random_sitter(Dice& dice);
    void frame_board();
    void move_stones(const Board& board, bool render_each);
    [[nodiscard]] Figure figure_of(const Hand& hand) const;

    /// Brings the exposure a step closer to what keeps the picture's brightness.
    void meter(const Radiance& radiance);

    Dice dice_;
    Conditions conditions_;
    Scene scene_;
    Viewpoint viewpoint_;
    Sensor sensor_;
    PerColour<Sitter> players_;
    std::optional<Bowl> bowl_;
    Camera camera_;
    Radiance table_;
    Board shown_;
    PointMap<Pebble> pebbles_;
    float exposure_ = 1;
    int bumps_ = 0;
    int light_changes_ = 0;
};

}  // namespace kiroku::sim
