#pragma once

#include "engine/life/ownership.hpp"

namespace kiroku {

struct DeadStones {
    Points dead;    ///< Row by row.
    Points unsure;  ///< Stones that could go either way, whether or not they are listed as dead.
};

/// Asks for more games until no chain could turn out unsure. In most finished games that is soon.
[[nodiscard]] IsEnough until_every_chain_is_clear(const Board& board);

/// Takes the clear cases from `ownership`, and settles the rest so that the board looks most like a finished game.
[[nodiscard]] DeadStones find_dead_stones(const Board& board, const Ownership& ownership);

}  // namespace kiroku
