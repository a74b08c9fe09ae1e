#pragma once

#include "engine/referee/command.hpp"

namespace kiroku {

inline constexpr std::size_t longest_name = 200;  ///< In bytes.
inline constexpr double largest_komi = 1000;

// These throw InputError for a value that is out of range.
[[nodiscard]] Terms amended(Terms terms, const command::Settings& settings);
[[nodiscard]] Preferences amended(Preferences preferences, const command::Settings& settings);

/// A game that was counted is counted again, if the change bears on the count.
[[nodiscard]] Record amended(Record record, const command::Settings& settings);

/// Whether they would change something that an organiser can lock. Names, the handicap, seats and sound are free.
[[nodiscard]] bool changes_club_settings(const command::Settings& settings, const Terms& terms,
                                         const Preferences& preferences);

/// What the next pair of players starts with: the club's rules and clock, without names, a handicap or a program.
[[nodiscard]] Terms for_next_pair(const Terms& last, const Terms& club);

}  // namespace kiroku
