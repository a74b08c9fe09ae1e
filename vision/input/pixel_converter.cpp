#include "vision/input/pixel_converter.hpp"

#include <utility>

extern "C" {
#include <libswscale/swscale.h>
}

#include "engine/errors.hpp"

namespace kiroku::vision {

PixelConverter::PixelConverter() : context_(nullptr, sws_freeContext) {}

cv::Mat PixelConverter::convert(const Planes& planes, int format, cv::Size wanted) {
    const std::pair colours(planes.full_range, planes.matrix);
    if (std::exchange(colours_, colours) != colours) context_.reset();
    context_.reset(sws_getCachedContext(context_.release(), planes.size.width, planes.size.height,
                                        static_cast<AVPixelFormat>(format), wanted.width, wanted.height,
                                        AV_PIX_FMT_BGR24, SWS_AREA, nullptr, nullptr, nullptr));
    if (!context_) throw InputError("the video's pixel format cannot be read; convert it to H.264");
    if (planes.full_range || planes.matrix != ColourMatrix::bt601) {
        constexpr int unity = 1 << 16U;
        constexpr std::array matrices{SWS_CS_ITU601, SWS_CS_ITU709, SWS_CS_BT2020};
        const int* weights = sws_getCoefficients(matrices.at(static_cast<std::size_t>(planes.matrix)));
        sws_setColorspaceDetails(context_.get(), weights, planes.full_range ? 1 : 0, weights, 1, 0, unity, unity);
    }

    // The converter writes whole vectors, past the end of a row.
    const cv::Mat padded(wanted.height + 1, static_cast<int>(cv::alignSize(wanted.width, 32)), CV_8UC3);
    const std::array<std::uint8_t*, 4> target{padded.data};
    const std::array<int, 4> strides{static_cast<int>(padded.step)};
    sws_scale(context_.get(), planes.data.data(), planes.strides.data(), 0, planes.size.height, target.data(),
              strides.data());
    return padded(cv::Rect({}, wanted));
}

cv::Mat PixelConverter::convert(Planes planes, PixelLayout layout, cv::Size wanted) {
    constexpr std::array formats{AV_PIX_FMT_BGR24, AV_PIX_FMT_RGB24,   AV_PIX_FMT_BGR0,
                                 AV_PIX_FMT_RGB0,  AV_PIX_FMT_YUV420P, AV_PIX_FMT_NV12,
                                 AV_PIX_FMT_NV21,  AV_PIX_FMT_YUYV422, AV_PIX_FMT_UYVY422};
    planes.strides[1] = planes.strides[2] = planes.strides[0] / (layout == PixelLayout::yuv420 ? 2 : 1);
    return convert(planes, formats.at(static_cast<std::size_t>(layout)), wanted);
}

}  // namespace kiroku::vision
