#pragma once

#include "engine/referee/command.hpp"

namespace kiroku {

inline constexpr std::size_t longest_name = 200;  ///< In bytes.
inline constexpr double largest_komi = 1000;

// These throw InputError for a value that is out of range.
[[nodiscard]] Terms amended(Terms terms, const command::Settings& settings);
[[nodiscard]] Preferences amended(Preferences preferences, const command::Settings& settings);

/// What the next pair of players starts with: the club's rules, without names or a handicap.
[[nodiscard]] Terms for_next_pair(const Terms& last, const Terms& club);

}  // namespace kiroku
