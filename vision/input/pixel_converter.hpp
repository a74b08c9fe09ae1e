#pragma once

#include <array>
#include <memory>
#include <utility>

#include <opencv2/core.hpp>

struct SwsContext;

namespace kiroku::vision {

/// How YUV was made from red, green and blue, by the number of its ITU-R recommendation.
enum class ColourMatrix { bt601, bt709, bt2020 };

/// Pixels as a decoder or a camera leaves them.
struct Planes {
    cv::Size size;
    std::array<const std::uint8_t*, 4> data{};
    std::array<int, 4> strides{};  ///< In bytes. Rows may be padded.
    bool full_range = false;       ///< Whether YUV uses all of 0 to 255, as a Pi's camera does.
    ColourMatrix matrix = ColourMatrix::bt601;
};

/// The order of a camera's bytes in memory.
enum class PixelLayout { bgr, rgb, bgrx, rgbx, yuv420, nv12, nv21, yuyv, uyvy };

/// Gives blue, green and red bytes, at a wanted size. Throws InputError for a format that it does not know.
class PixelConverter {
public:
    PixelConverter();

    /// `format` is one of FFmpeg's.
    [[nodiscard]] cv::Mat convert(const Planes& planes, int format, cv::Size wanted);

    /// A camera gives only the first plane's stride; the others follow from it.
    [[nodiscard]] cv::Mat convert(Planes planes, PixelLayout layout, cv::Size wanted);

private:
    std::unique_ptr<SwsContext, void (*)(SwsContext*)> context_;
    std::pair<bool, ColourMatrix> colours_;  ///< The range and the matrix that the context was given.
};

}  // namespace kiroku::vision
