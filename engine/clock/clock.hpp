#pragma once

#include <optional>

#include "engine/board/colour.hpp"
#include "engine/clock/time_control.hpp"

namespace kiroku {

/// A game clock. It can be read at any time, so its value changes only when it is switched.
struct Clock {
    TimeControl control;
    PerColour<TimeLeft> left;  ///< As it stood at `since`.
    std::optional<Colour> running;
    Seconds since{};
    bool paused = false;  ///< By the players.

    [[nodiscard]] TimeLeft read(Colour colour, Seconds now) const {
        return running == colour && now > since ? after_thinking(control, left[colour], now - since) : left[colour];
    }

    bool operator==(const Clock&) const = default;
};

}  // namespace kiroku
