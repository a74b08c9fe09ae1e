#pragma once

#include <opencv2/core.hpp>

#include "engine/rules/position.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {

/// Stones at random on about `share` of the points.
[[nodiscard]] Board scattered(int size, float share, std::uint64_t seed);

/// The board on a rendered table in a fair room, 640 by 480.
[[nodiscard]] cv::Mat photo_of(const Board& board, std::uint64_t room = 1);

/// Writes a photo of the empty board, and one after each move, as FOLDER/move0.jpg and so on.
void photograph_game(const std::filesystem::path& folder, const Moves& moves, int size = 9);

/// Encodes those photos as a video, in which each lasts a second.
void film(const Scratch& scratch, const std::string& folder, const std::string& video,
          const std::string& ffmpeg_options = "");

}  // namespace kiroku::test
