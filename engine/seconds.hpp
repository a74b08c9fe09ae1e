#pragma once

#include <chrono>

namespace kiroku {

/// Time since the footage began, or a length of it.
using Seconds = std::chrono::duration<double>;

}  // namespace kiroku
