#pragma once

#include <string>

#include "vision/simulator/play/script_generator.hpp"

namespace kiroku::test {

/// How the referee did on a script.
struct Review {
    int games = 0;
    int exact = 0;  ///< Games whose set-up and moves, passes included, are as played.
    int false_alarms = 0;
    bool prompt_left = false;  ///< Whether a prompt about stones still stood at the end.
    std::string notes;         ///< What went wrong.
};

/// Ten sightings a second, with a share of the points misread. Life and death takes as long as `thinking`.
[[nodiscard]] Review rehearse_with_sightings(const sim::Script& script, float misread, std::uint64_t seed,
                                             Seconds thinking = {});

/// Ten rendered frames a second, through the real vision.
[[nodiscard]] Review rehearse_with_pixels(const sim::Script& script, std::uint64_t seed);

}  // namespace kiroku::test
