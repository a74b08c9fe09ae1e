#pragma once

#include <functional>

#include "engine/board/board.hpp"

namespace kiroku {

/// How likely each point is to end up Black's (1) or White's (-1).
using Ownership = PointMap<float>;

[[nodiscard]] constexpr float sign(Colour colour) {
    return colour == Colour::black ? 1 : -1;
}

/// A quick look is enough for an estimate during play.
enum class Effort { quick, thorough };

/// Whether an average of so many games has told all that is wanted.
using IsEnough = std::function<bool(const Ownership& ownership, int games)>;

/// Averages many games played out from the position, which seeds them. Each side starts half.
[[nodiscard]] Ownership sample_ownership(const Board& board, Effort effort, const IsEnough& is_enough = {});

}  // namespace kiroku
