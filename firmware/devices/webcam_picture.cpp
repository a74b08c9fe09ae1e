#include "firmware/devices/webcam_picture.hpp"

#include <opencv2/imgproc.hpp>

#include "engine/errors.hpp"
#include "firmware/devices/camera_mode.hpp"
#include "vision/input/codecs.hpp"

namespace kiroku {

cv::Mat webcam_picture(std::string_view frame, cv::Size size) {
    constexpr std::string_view start_of_scan = "\xff\xda";
    constexpr std::string_view end_of_image = "\xff\xd9";
    // The decoder gives only its first warning, so a harmless oddity would hide that the end is missing.
    if (frame.find(end_of_image, frame.find(start_of_scan)) == std::string_view::npos) return {};
    try {
        if (vision::jpeg_size(frame) != size) return {};
        cv::Mat picture = vision::decode_jpeg(frame).pixels;
        const cv::Size wanted = halved_to_fit(size);
        if (picture.size() != wanted) cv::resize(picture, picture, wanted, 0, 0, cv::INTER_AREA);
        return picture;
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace kiroku
