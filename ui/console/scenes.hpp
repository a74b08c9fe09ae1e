#pragma once

#include "ui/console/situation.hpp"

namespace kiroku::ui {

/// What a stop shows, and what each button does there.
[[nodiscard]] Scene scene_at(Stop stop, const Situation& situation);

}  // namespace kiroku::ui
