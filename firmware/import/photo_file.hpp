#pragma once

#include "engine/warnings.hpp"
#include "vision/scanner.hpp"

namespace kiroku {

struct LoadedPhoto {
    vision::Scan scan;
    vision::Corners corners;  ///< In the file's own pixels.
    cv::Mat pixels;           ///< Those that were scanned.
};

/// Throws NotFound, with advice, if the photo shows no board.
[[nodiscard]] LoadedPhoto load_photo(const std::string& file, vision::Scanner& scanner);

/// The position, with hidden points taken as empty.
[[nodiscard]] Board stones_in(const vision::Scan& scan, Warnings& warnings);

}  // namespace kiroku
