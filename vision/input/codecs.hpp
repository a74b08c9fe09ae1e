#pragma once

#include <string>
#include <string_view>

#include "vision/input/picture_file.hpp"

// The codecs' own libraries are called directly. OpenCV's imgcodecs cannot check a size before decoding, does not
// report truncation, and loads so many libraries that every command would start a fifth of a second later.
namespace kiroku::vision {

// These give a picture as it is stored, before any rotation.
[[nodiscard]] Picture decode_jpeg(std::string_view bytes);
[[nodiscard]] Picture decode_png(std::string_view bytes);
[[nodiscard]] Picture decode_webp(std::string_view bytes);

/// From its header alone.
[[nodiscard]] cv::Size jpeg_size(std::string_view bytes);

[[nodiscard]] std::string encode_jpeg(const cv::Mat& pixels, int quality = 85);

/// By how much to divide a picture's sides (1, 2, 4 or 8) to keep all useful detail. Refuses an absurd size.
[[nodiscard]] int reduction_for(cv::Size size);

}  // namespace kiroku::vision
