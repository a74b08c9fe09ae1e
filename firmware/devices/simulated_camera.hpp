#pragma once

#include "firmware/devices/camera.hpp"
#include "vision/simulator/play/script_generator.hpp"

namespace kiroku {

/// Films game after game at a simulated table, `speed` times as fast as life.
[[nodiscard]] std::unique_ptr<Camera> simulated_camera(const sim::Plot& plot, double speed);

}  // namespace kiroku
