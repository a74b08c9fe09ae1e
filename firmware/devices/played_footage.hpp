#pragma once

#include "firmware/devices/camera.hpp"
#include "vision/input/frame_source.hpp"

namespace kiroku {

/// Plays footage `speed` times as fast as life, and then holds its last frame. Each photo of a folder lasts two
/// seconds. Throws InputError if there is not even one frame.
[[nodiscard]] std::unique_ptr<Camera> played_footage(std::unique_ptr<vision::FrameSource> source, double speed);

}  // namespace kiroku
