#pragma once

#include "firmware/devices/camera.hpp"

namespace kiroku {

/// Picks ten frames a second from a faster camera, and every frame from one that keeps to that rate unevenly.
class FrameThinner {
public:
    [[nodiscard]] bool wants(Seconds now) const { return now >= due_; }
    void took(Seconds now) { due_ = std::max(due_, now - frame_time / 2) + frame_time; }

private:
    Seconds due_{};
};

}  // namespace kiroku
