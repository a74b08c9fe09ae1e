#pragma once

#include "engine/dice.hpp"
#include "engine/life/ownership.hpp"
#include "engine/rules/position.hpp"

namespace kiroku::sim {

/// Plays both sides as a beginner might: it fights where the board is undecided, and passes when nothing is.
class Player {
public:
    /// A legal move that repeats no position.
    [[nodiscard]] Move choose(const Position& position, Colour colour, Dice& dice);

private:
    [[nodiscard]] float appeal(const Position& position, Move move) const;

    Ownership ownership_{0};
    int studied_at_ = 0;
};

}  // namespace kiroku::sim
