#pragma once

#include <string>

#include "vision/simulator/play/script_generator.hpp"

namespace kiroku::test {

/// How the referee did on a script.
struct Review {
    int games = 0;
    int exact = 0;              ///< Games whose set-up and moves, passes included, are as played.
    int wrong_and_flagged = 0;  ///< Within two moves of the first fault.
    int exact_and_flagged = 0;
    int counted = 0;  ///< Games that the players counted,
    int right_results = 0;
    int phantoms = 0;  ///< Moves that were shown and withdrawn, with no mishap to excuse it.
    int false_alarms = 0;
    bool prompt_left = false;  ///< Whether a prompt about stones still stood at the end.
    std::string notes;         ///< What went wrong.

    Review& operator+=(const Review& other);
};

/// A game with about eight mishaps, and a habit at every seventh move. Sizes and finishes take turns.
[[nodiscard]] sim::Plot club_plot(std::uint64_t seed);

/// Ten sightings a second, with a share of the points misread. Life and death takes as long as `thinking`.
[[nodiscard]] Review rehearse_with_sightings(const sim::Script& script, float misread, std::uint64_t seed,
                                             Seconds thinking = {});

/// Ten rendered frames a second, through the real vision.
[[nodiscard]] Review rehearse_with_pixels(const sim::Script& script, std::uint64_t seed);

}  // namespace kiroku::test
