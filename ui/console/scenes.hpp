#pragma once

#include "ui/console/scene.hpp"

namespace kiroku::ui {

/// What a screen shows, and what each button does there.
[[nodiscard]] Scene scene_at(const Visit& visit, const ConsoleInput& input);

}  // namespace kiroku::ui
