#pragma once

#include <variant>

#include "engine/life/analysis.hpp"

// The slow thinking that a referee asks for, and gets back as an input. It never runs between a frame and the display.
namespace kiroku {

struct Question {
    enum class Kind { life_and_death, estimate };

    Kind kind;
    Board board;

    bool operator==(const Question&) const = default;
};

using Analysis = std::variant<LifeAndDeath, Estimate>;

/// The same question always gets the same answer.
[[nodiscard]] Analysis analyse(const Question& question);

}  // namespace kiroku
