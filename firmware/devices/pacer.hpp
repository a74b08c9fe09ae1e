#pragma once

#include "firmware/devices/camera.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Deals out the times of frames, `speed` times as fast as life. On a slow machine time slows, and no frame is missed.
class Pacer {
public:
    explicit Pacer(double speed) : pause_(frame_time / speed) {}

    /// Waits until the next frame is due.
    [[nodiscard]] Seconds next() {
        constexpr Seconds most_to_make_up{1};
        std::this_thread::sleep_for(due_ - steady_time());
        due_ = (frames_ == 0 ? steady_time() : std::max(due_, steady_time() - most_to_make_up)) + pause_;
        return frame_time * frames_++;
    }

private:
    Seconds pause_;
    Seconds due_{};
    long frames_ = 0;
};

}  // namespace kiroku
