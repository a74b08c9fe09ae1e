#include "vision/input/codecs.hpp"

#include <memory>

#include <fmt/format.h>
#include <opencv2/imgproc.hpp>
#include <png.h>
#include <turbojpeg.h>
#include <webp/decode.h>

#include "engine/errors.hpp"

namespace kiroku::vision {
namespace {

using Turbo = std::unique_ptr<void, decltype(&tjDestroy)>;

const unsigned char* data_of(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

InputError damaged(std::string_view format, std::string_view detail) {
    return InputError{"the " + std::string(format) + " file is cut short or damaged (" + std::string(detail) + ')'};
}

cv::Size reduced(cv::Size size) {
    const int by = reduction_for(size);
    return {(size.width + by - 1) / by, (size.height + by - 1) / by};
}

/// Many cameras write harmless oddities, which are only warnings. Missing data is one too, but matters.
void check_jpeg(const Turbo& turbo, int status) {
    if (status == 0) return;
    const std::string_view cause = tjGetErrorStr2(turbo.get());
    if (tjGetErrorCode(turbo.get()) == TJERR_FATAL || cause.find("remature end") != std::string_view::npos) {
        throw damaged("JPEG", cause);
    }
}

struct JpegHeader {
    cv::Size size;
    bool has_inks;
};

JpegHeader jpeg_header(const Turbo& turbo, std::string_view bytes) {
    cv::Size size;
    int sampling = 0;
    int space = 0;
    check_jpeg(turbo, tjDecompressHeader3(turbo.get(), data_of(bytes), bytes.size(), &size.width, &size.height,
                                          &sampling, &space));
    if (size.empty()) throw damaged("JPEG", "it holds no picture");
    return {size, space == TJCS_CMYK || space == TJCS_YCCK};
}

/// Print files hold inverted inks.
cv::Mat from_inks(const cv::Mat& inks) {
    std::vector<cv::Mat> planes;
    cv::split(inks, planes);
    cv::Mat pixels;
    constexpr double scale = 1.0 / 255;
    cv::merge(std::vector<cv::Mat>{planes[2].mul(planes[3], scale), planes[1].mul(planes[3], scale),
                                   planes[0].mul(planes[3], scale)},
              pixels);
    return pixels;
}

}  // namespace

int reduction_for(cv::Size size) {
    constexpr int useful_side = 1600;
    if (size.width <= 0 || size.height <= 0 || static_cast<long long>(size.width) * size.height > most_pixels) {
        throw InputError(fmt::format("the picture claims {} by {} pixels; the limit is {} megapixels", size.width,
                                     size.height, most_pixels / 1'000'000));
    }
    int by = 1;
    while (by < 8 && std::max(size.width, size.height) >= 2 * by * useful_side) by *= 2;
    return by;
}

cv::Size jpeg_size(std::string_view bytes) {
    return jpeg_header(Turbo(tjInitDecompress(), tjDestroy), bytes).size;
}

Picture decode_jpeg(std::string_view bytes) {
    const Turbo turbo(tjInitDecompress(), tjDestroy);
    const auto [size, inks] = jpeg_header(turbo, bytes);
    cv::Mat pixels(reduced(size), inks ? CV_8UC4 : CV_8UC3, cv::Scalar());
    check_jpeg(turbo, tjDecompress2(turbo.get(), data_of(bytes), bytes.size(), pixels.data, pixels.cols, 0, pixels.rows,
                                    inks ? TJPF_CMYK : TJPF_BGR, TJFLAG_LIMITSCANS));
    return {inks ? from_inks(pixels) : pixels, size};
}

Picture decode_png(std::string_view bytes) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, decltype(&png_image_free)> release(&image, png_image_free);
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0) throw damaged("PNG", image.message);
    const cv::Size size(static_cast<int>(image.width), static_cast<int>(image.height));
    const cv::Size wanted = reduced(size);

    image.format = PNG_FORMAT_BGR;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    const png_color backdrop{128, 128, 128};
    cv::Mat pixels(size, CV_8UC3);
    if (png_image_finish_read(&image, &backdrop, pixels.data, 0, nullptr) == 0) throw damaged("PNG", image.message);
    if (wanted != size) cv::resize(pixels, pixels, wanted, 0, 0, cv::INTER_AREA);
    return {pixels, size};
}

Picture decode_webp(std::string_view bytes) {
    WebPDecoderConfig config;
    if (WebPInitDecoderConfig(&config) == 0 ||
        WebPGetFeatures(data_of(bytes), bytes.size(), &config.input) != VP8_STATUS_OK) {
        throw damaged("WebP", "bad header");
    }
    if (config.input.has_animation != 0) {
        throw InputError("animated WebP files cannot be read; save one frame, or use a video");
    }
    const cv::Size size(config.input.width, config.input.height);
    const cv::Mat pixels(reduced(size), CV_8UC3);
    config.options.use_scaling = pixels.size() != size ? 1 : 0;
    config.options.scaled_width = pixels.cols;
    config.options.scaled_height = pixels.rows;
    config.output.colorspace = MODE_BGR;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = {pixels.data, 3 * pixels.cols, 3 * pixels.total()};
    if (WebPDecode(data_of(bytes), bytes.size(), &config) != VP8_STATUS_OK) throw damaged("WebP", "bad picture data");
    return {pixels, size};
}

std::string encode_jpeg(const cv::Mat& pixels, int quality) {
    const Turbo turbo(tjInitCompress(), tjDestroy);
    auto length = tjBufSize(pixels.cols, pixels.rows, TJSAMP_420);
    std::string bytes(length, '\0');
    auto* out = reinterpret_cast<unsigned char*>(bytes.data());
    if (tjCompress2(turbo.get(), pixels.data, pixels.cols, static_cast<int>(pixels.step), pixels.rows, TJPF_BGR, &out,
                    &length, TJSAMP_420, quality, TJFLAG_NOREALLOC) != 0) {
        throw std::runtime_error(tjGetErrorStr2(turbo.get()));
    }
    bytes.resize(length);
    return bytes;
}

}  // namespace kiroku::vision
