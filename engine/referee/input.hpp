#pragma once

#include "engine/referee/command.hpp"
#include "engine/referee/question.hpp"
#include "engine/tracking/obstacle.hpp"
#include "engine/tracking/sighting.hpp"

namespace kiroku {

struct Order {
    Command command;
    Author author = Author::buttons;
};

/// The footage is over. The game gets a second look, and its result if it was being counted.
struct EndOfFootage {};

/// All that ever reaches a referee. The same inputs after the same opening always give the same game.
struct Input {
    Seconds time;  ///< It never goes backwards.
    std::variant<Sighting, Obstacle, Order, LifeAndDeath, Estimate, SecondLook, EndOfFootage> what;
};

inline constexpr int confidence_steps = 40;

/// With no more detail than a log keeps: whole milliseconds, and confidence in steps.
[[nodiscard]] Input rounded(Input input);

}  // namespace kiroku
