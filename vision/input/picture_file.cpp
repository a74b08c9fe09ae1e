#include "vision/input/picture_file.hpp"

#include <array>

#include "engine/errors.hpp"
#include "vision/input/codecs.hpp"
#include "vision/input/exif.hpp"
#include "vision/input/files.hpp"
#include "vision/input/heic.hpp"

namespace kiroku::vision {
namespace {

using namespace std::string_view_literals;

struct Format {
    std::string_view name;
    std::size_t offset;
    std::string_view signature;
    Picture (*decode)(std::string_view bytes) = nullptr;
    std::string (*exif)(std::string_view bytes) = nullptr;
};

constexpr std::array formats{
    Format{"JPEG", 0, "\xff\xd8\xff", decode_jpeg, jpeg_exif},
    Format{"PNG", 0, "\x89PNG", decode_png, png_exif},
    Format{"WebP", 8, "WEBP", decode_webp, webp_exif},
    Format{"HEIC", 4, "ftyphei", decode_heic, heic_exif},
    Format{"HEIC", 4, "ftypmif1", decode_heic, heic_exif},
    Format{"AVIF", 4, "ftypavif"},
    Format{"JPEG XL", 0, "\xff\x0a"},
    Format{"JPEG XL", 4, "JXL "},
    Format{"JPEG 2000", 4, "jP  "},
    Format{"TIFF", 0, "II*\0"sv},
    Format{"TIFF", 0, "MM\0*"sv},
    Format{"GIF", 0, "GIF8"},
    Format{"BMP", 0, "BM"},
    Format{"PDF", 0, "%PDF"},
};

const Format* format_of(std::string_view start) {
    const auto* found = std::ranges::find_if(formats, [&](const Format& format) {
        return start.size() >= format.offset && start.substr(format.offset).starts_with(format.signature);
    });
    return found != formats.end() ? found : nullptr;
}

Picture upright(Picture picture, int orientation) {
    if (orientation > 4) {
        picture.pixels = picture.pixels.t();
        std::swap(picture.original.width, picture.original.height);
    }
    constexpr std::array flip_codes{1, -1, 0};  // Left to right, both ways, top to bottom.
    if (const int flips = (orientation - 1) % 4; flips > 0) {
        cv::flip(picture.pixels, picture.pixels, flip_codes.at(flips - 1));
    }
    return picture;
}

}  // namespace

cv::Point2f Picture::in_original(cv::Point2f pixel) const {
    const cv::Point2f half(0.5F, 0.5F);
    return (pixel + half) * (static_cast<float>(original.width) / static_cast<float>(pixels.cols)) - half;
}

std::optional<std::string_view> picture_format(std::string_view start) {
    const Format* format = format_of(start);
    return format != nullptr ? std::optional(format->name) : std::nullopt;
}

Picture decode_picture(std::string_view bytes) {
    const Format* format = format_of(bytes);
    if (format == nullptr) throw InputError(message("this is not a picture; JPEG, HEIC, PNG and WebP can be read"));
    if (format->decode == nullptr) {
        throw InputError(std::string(format->name) + " files cannot be read; save the picture as JPEG, PNG or WebP");
    }
    const Picture picture = format->decode(bytes);
    return format->decode == decode_heic ? picture : upright(picture, orientation_in(format->exif(bytes)));
}

Picture read_picture(const std::filesystem::path& path) {
    return decode_picture(read_file(path, largest_picture_file));
}

std::optional<Moment> moment_of_picture(const std::filesystem::path& path) {
    const std::string bytes = read_file(path, largest_picture_file);
    const Format* format = format_of(bytes);
    if (format == nullptr || format->exif == nullptr) {
        throw InputError(message("this is not a picture that can be read"));
    }
    return moment_in(format->exif(bytes));
}

}  // namespace kiroku::vision
