#pragma once

#include <limits>

#include "engine/seconds.hpp"

namespace kiroku {

inline constexpr Seconds long_ago{-std::numeric_limits<double>::infinity()};

/// When something happened: after the last picture without it, and by the first with it.
struct Window {
    Seconds after = long_ago;
    Seconds by = long_ago;

    [[nodiscard]] bool precedes(Window other) const { return by <= other.after; }
    [[nodiscard]] bool overlaps(Window other) const { return !precedes(other) && !other.precedes(*this); }

    /// Whether both came into view at about the same moment.
    [[nodiscard]] bool came_with(Window other) const { return std::chrono::abs(by - other.by) < Seconds(0.9); }
    bool operator==(const Window&) const = default;
};

}  // namespace kiroku
