#pragma once

#include "firmware/table/live_table.hpp"
#include "vision/simulator/play/playwright.hpp"

namespace kiroku {

/// Films game after game at a simulated table, `speed` times as fast as life. A slow machine gets slow players, and
/// never misses a frame.
[[nodiscard]] LiveTable::Camera simulated_camera(const sim::Plot& plot, double speed);

}  // namespace kiroku
