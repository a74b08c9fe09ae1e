#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include <opencv2/core.hpp>

#include "engine/seconds.hpp"

namespace kiroku {

/// What a camera's automatic controls have arrived at. A camera reports only what it has.
struct Exposure {
    std::optional<int> microseconds;
    std::optional<float> gain;
    std::optional<std::array<float, 2>> colour_gains;  ///< Red and blue.
    std::optional<float> lens_position;                ///< In dioptres.

    bool operator==(const Exposure&) const = default;
};

/// Lets exposure and white balance adapt.
struct Automatic {
    bool focus = false;  ///< Also scans for focus, once.
    int flicker_microseconds = 0;

    bool operator==(const Automatic&) const = default;
};

/// An `Exposure` holds the camera at those values.
using Controls = std::variant<Automatic, Exposure>;

struct Capture {
    cv::Mat picture;
    Exposure exposure;
    bool converged = false;
    bool focusing = false;
};

/// A camera that is running.
class Sensor {
public:
    Sensor() = default;
    Sensor(const Sensor&) = delete;
    Sensor& operator=(const Sensor&) = delete;
    virtual ~Sensor() = default;

    /// The newest picture. It gives nothing if none comes in time, or if that one is broken or more than the ten a
    /// second that are read. Throws DeviceError once the camera has failed.
    [[nodiscard]] virtual std::optional<Capture> capture(Seconds patience) = 0;

    /// Takes effect a few pictures later.
    virtual void apply(const Controls& controls) = 0;

    /// Its name and mode, and a warning if the view is cropped.
    [[nodiscard]] virtual std::string description() const = 0;
};

/// Starts the first camera with `id` in its id or model, through libcamera. Throws DeviceError with the cause.
[[nodiscard]] std::unique_ptr<Sensor> open_sensor(const std::string& id);

}  // namespace kiroku
