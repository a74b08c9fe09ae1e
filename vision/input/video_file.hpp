#pragma once

#include "vision/input/frame_source.hpp"

namespace kiroku::vision {

/// Frames upright and at their own timestamps. A video that breaks off gives the frames before the break, and reports
/// it as damage. Throws InputError with the cause.
[[nodiscard]] std::unique_ptr<FrameSource> open_video(const std::filesystem::path& path, Frames wanted);

}  // namespace kiroku::vision
