#pragma once

#include "engine/sgf/reader.hpp"
#include "firmware/cli/subcommands.hpp"
#include "vision/scanner.hpp"

// These throw InputError with the cause.
namespace kiroku::cli {

struct LoadedGame {
    Terms terms;
    sgf::Replay replay;
};

/// Replays a file's first game, under its own terms as amended by the options.
[[nodiscard]] LoadedGame load_game(const std::string& file, const GameOptions& options);

struct LoadedPhoto {
    vision::Scan scan;
    std::array<cv::Point2f, 4> corners;  ///< In the file's own pixels.
};

/// Throws NotFound, with advice, if the photo shows no board.
[[nodiscard]] LoadedPhoto load_photo(const std::string& file, vision::Scanner& scanner);

}  // namespace kiroku::cli
