#pragma once

#include "vision/simulator/play/endings.hpp"

namespace kiroku::sim {

struct Plot {
    int size = 9;
    int games = 1;
    std::uint64_t seed = 0;
    float mishaps = 0;  ///< The chance of one at each move.
    float habits = 0;   ///< Likewise.
    Finish finish = Finish::pressed;
    Rules rules = rules::japanese;
    std::optional<int> handicap;  ///< By default there sometimes is one, if there are mishaps.
};

/// Writes whole games, each cleared from the board at its end. The same plot always gives the same script.
[[nodiscard]] Script write_script(const Plot& plot);

}  // namespace kiroku::sim
