#pragma once

#include <functional>

#include "firmware/devices/camera.hpp"
#include "firmware/devices/metering.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Keeps a real camera metered, and opens it again whenever it stops.
class LiveCamera final : public Camera {
public:
    struct Options {
        int mains_hertz = 50;
        Seconds patience{4};  ///< For a picture, before the camera counts as stopped.
        Seconds retry_after{2};
    };

    /// `open` throws DeviceError if there is no camera.
    LiveCamera(std::function<std::unique_ptr<Sensor>()> open, Options options)
        : open_(std::move(open)), options_(options), metering_(options.mains_hertz) {}

    [[nodiscard]] Shot next(bool has_board) override;

private:
    [[nodiscard]] cv::Mat take_picture(bool has_board);
    [[nodiscard]] Seconds now() const { return steady_time() - began_; }

    std::function<std::unique_ptr<Sensor>()> open_;
    Options options_;
    Metering metering_;
    std::unique_ptr<Sensor> sensor_;
    Seconds began_ = steady_time();
    Seconds open_at_{};
    StatusLog log_;
};

}  // namespace kiroku
