#include "firmware/devices/live_camera.hpp"

#include "engine/errors.hpp"

namespace kiroku {

Shot LiveCamera::next(bool has_board) {
    cv::Mat picture;
    try {
        picture = take_picture(has_board);
    } catch (const Error& error) {
        log_(std::string("camera: ") + error.what());
        sensor_.reset();
        open_at_ = now() + options_.retry_after;
    }
    return {now(), picture};
}

cv::Mat LiveCamera::take_picture(bool has_board) {
    if (!sensor_ && now() < open_at_) {
        std::this_thread::sleep_for(frame_time);
        return {};
    }
    if (!sensor_) {
        sensor_ = open_();
        metering_ = Metering(options_.mains_hertz);
        log_("camera: " + sensor_->description());
    }
    for (const Seconds deadline = now() + options_.patience; now() < deadline;) {
        const auto capture = sensor_->capture(deadline - now());
        if (!capture) continue;
        if (const auto controls = metering_.follow(*capture, has_board, now())) sensor_->apply(*controls);
        return capture->picture;
    }
    throw DeviceError("it has stopped sending pictures");
}

}  // namespace kiroku
