#pragma once

#include "firmware/devices/sensor.hpp"

namespace kiroku {

/// Lets a camera settle and then holds it, so that a hand or a sleeve cannot change how the stones look. When the light
/// has drifted, it meters again at a moment when nothing moves.
class Metering {
public:
    /// `mains_hertz` is the rate of the supply; lamps flicker at twice that.
    explicit Metering(int mains_hertz) : flicker_microseconds_(500'000 / mains_hertz) {}

    /// Gives new controls when they are due.
    [[nodiscard]] std::optional<Controls> follow(const Capture& capture, bool has_board, Seconds now);

private:
    [[nodiscard]] Controls settle(bool focus, Seconds now);
    [[nodiscard]] bool has_settled(const Capture& capture, Seconds now) const;
    [[nodiscard]] Exposure without_flicker(Exposure exposure) const;

    enum class Stage { new_camera, settling, held };

    int flicker_microseconds_;
    Stage stage_ = Stage::new_camera;
    Seconds since_{};
    Exposure steady_at_;
    int steady_frames_ = 0;  ///< For which a settling camera has stayed near that.
    cv::Mat thumbnail_;
    Seconds moved_at_{};
    Seconds had_board_at_{};
    std::optional<cv::Scalar> held_colour_;
};

}  // namespace kiroku
