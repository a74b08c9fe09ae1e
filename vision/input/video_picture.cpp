#include "vision/input/video_picture.hpp"

#include <bit>

extern "C" {
#include <libavutil/frame.h>
}

#include "vision/input/codecs.hpp"

namespace kiroku::vision {
namespace {

cv::Mat turned(const cv::Mat& stored, int quarter_turns) {
    if (quarter_turns == 0) return stored;
    cv::Mat upright;
    cv::rotate(stored, upright, cv::ROTATE_90_CLOCKWISE + quarter_turns - 1);
    return upright;
}

bool has_full_range(const AVFrame& frame) {
    return frame.color_range == AVCOL_RANGE_JPEG || frame.format == AV_PIX_FMT_YUVJ420P;
}

ColourMatrix matrix_of(const AVFrame& frame) {
    if (frame.colorspace == AVCOL_SPC_BT709) return ColourMatrix::bt709;
    return frame.colorspace == AVCOL_SPC_BT2020_NCL ? ColourMatrix::bt2020 : ColourMatrix::bt601;
}

cv::Mat converted(const AVFrame& frame, PixelConverter& converter, cv::Size wanted) {
    Planes planes{.size = {frame.width, frame.height}, .full_range = has_full_range(frame), .matrix = matrix_of(frame)};
    std::copy_n(frame.data, planes.data.size(), planes.data.begin());
    std::copy_n(frame.linesize, planes.strides.size(), planes.strides.begin());
    return converter.convert(planes, frame.format, wanted);
}

/// From luma, blue and red chroma to blue, green and red.
cv::Matx33f weights_of(ColourMatrix matrix) {
    if (matrix == ColourMatrix::bt709) return {1, 1.856F, 0, 1, -0.187F, -0.468F, 1, 0, 1.575F};
    if (matrix == ColourMatrix::bt2020) return {1, 1.881F, 0, 1, -0.165F, -0.571F, 1, 0, 1.475F};
    return {1, 1.772F, 0, 1, -0.344F, -0.714F, 1, 0, 1.402F};
}

/// From a frame's three bytes and 1 to blue, green and red, as the converter has it.
cv::Matx34f colour_matrix(const AVFrame& frame) {
    const bool full_range = has_full_range(frame);
    const float luma = full_range ? 1 : 255.F / 219;
    const float chroma = full_range ? 1 : 255.F / 224;
    const cv::Matx33f weights = weights_of(matrix_of(frame));
    return weights * cv::Matx34f(luma, 0, 0, full_range ? 0 : -16 * luma, 0, chroma, 0, -128 * chroma, 0, 0, chroma,
                                 -128 * chroma);
}

/// A frame of luma, and of chroma at half its size.
class SplitPicture {
public:
    explicit SplitPicture(const AVFrame& frame)
        : frame_(av_frame_clone(&frame), [](AVFrame* clone) { av_frame_free(&clone); }),
          planes_{plane(0, 1), plane(1, 2), plane(2, 2)} {}

    [[nodiscard]] const AVFrame& frame() const { return *frame_; }

    [[nodiscard]] cv::Mat halved(int times) const {
        const cv::Mat& luma = planes_[0].halved(times);
        const cv::Mat& blue = planes_[1].halved(times - 1);
        const cv::Rect shared = cv::Rect({}, luma.size()) & cv::Rect({}, blue.size());
        cv::Mat colours;
        cv::merge(std::array{luma(shared), blue(shared), planes_[2].halved(times - 1)(shared)}, colours);
        cv::transform(colours, colours, colour_matrix(*frame_));
        return colours;
    }

private:
    [[nodiscard]] Pyramid plane(int index, int divisor) const {
        return Pyramid(cv::Mat(cv::divUp(frame_->height, divisor), cv::divUp(frame_->width, divisor), CV_8U,
                               frame_->data[index], frame_->linesize[index]));
    }

    std::shared_ptr<AVFrame> frame_;
    std::array<Pyramid, 3> planes_;
};

}  // namespace

Pyramid picture_of(const AVFrame& frame, int quarter_turns, const std::shared_ptr<PixelConverter>& converter) {
    const cv::Size stored(frame.width, frame.height);
    const int reduction = reduction_for(stored);
    const cv::Size size = stored / reduction;
    if (frame.format != AV_PIX_FMT_YUV420P && frame.format != AV_PIX_FMT_YUVJ420P) {
        return Pyramid(turned(converted(frame, *converter, size), quarter_turns));
    }
    return {quarter_turns % 2 == 0 ? size : cv::Size(size.height, size.width),
            [=, split = SplitPicture(frame)](int halvings) {
                halvings += std::countr_zero(static_cast<unsigned>(reduction));
                return turned(halvings == 0 ? converted(split.frame(), *converter, size) : split.halved(halvings),
                              quarter_turns);
            }};
}

}  // namespace kiroku::vision
