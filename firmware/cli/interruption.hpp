#pragma once

namespace kiroku::cli {

/// From now on, Ctrl-C only asks the command to stop.
void catch_interruptions();

[[nodiscard]] bool is_interrupted();

}  // namespace kiroku::cli
