#pragma once

#include "vision/input/frame_source.hpp"

namespace kiroku::vision {

/// A folder's photos in natural order, so that "move2" comes before "Move10". Hidden and stray files are passed over.
/// Throws InputError if there is none.
[[nodiscard]] std::vector<std::filesystem::path> photos_in(const std::filesystem::path& folder);

/// A frame for each photo, timed by its index. One that cannot be read is reported as damage.
[[nodiscard]] std::unique_ptr<FrameSource> open_photos(std::vector<std::filesystem::path> files);

}  // namespace kiroku::vision
