#pragma once

#include "ui/console/scene.hpp"

namespace kiroku::ui {

/// What a stop shows, and what each button does there.
[[nodiscard]] Scene scene_at(Stop stop, const ConsoleInput& input);

}  // namespace kiroku::ui
