#pragma once

#include <cstdint>
#include <string>

namespace kiroku::test {

struct Comparison {
    long moves = 0;
    long captures = 0;
    long refusals = 0;         ///< Moves that both found illegal.
    std::string disagreement;  ///< The first one, if any.
};

/// Plays seeded random games, on each size in turn, and asks GNU Go about every move that is tried and every position.
[[nodiscard]] Comparison compare_with_gnu_go(std::uint64_t first_seed, int games);

}  // namespace kiroku::test
