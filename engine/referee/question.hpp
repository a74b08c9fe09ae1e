#pragma once

#include <variant>

#include "engine/hindsight/second_look.hpp"
#include "engine/life/analysis.hpp"

// The slow thinking that a referee asks for, and gets back as an input. It never runs between a frame and the display.
namespace kiroku {

struct Question {
    enum class Kind { life_and_death, estimate, second_look };

    Kind kind;
    Board board;
    std::shared_ptr<const GameEvidence> evidence;  ///< For a second look.

    bool operator==(const Question&) const = default;
};

using Analysis = std::variant<LifeAndDeath, Estimate, SecondLook>;

/// The same question always gets the same answer.
[[nodiscard]] Analysis analyse(const Question& question);

}  // namespace kiroku
