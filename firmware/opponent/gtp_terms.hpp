#pragma once

#include <string>
#include <vector>

#include "engine/record/record.hpp"

// GTP has no word for rules, and programs differ on komi. This puts a game's terms in the ways that they understand.
namespace kiroku::gtp {

/// Commands that say much the same, the most exact first.
using Alternatives = std::vector<std::string>;

/// GNU Go takes its rules only as options. They go first, so that any in `command` win. Another program's is unchanged.
[[nodiscard]] std::vector<std::string> command_line(std::vector<std::string> command, const Rules& rules);

[[nodiscard]] Alternatives rules_commands(const Rules& rules);

/// All that White leads by for a program that knows the game from `start` on: the komi, the points for handicap stones,
/// and the prisoners so far if they count.
[[nodiscard]] double whites_head_start(const Record& record, const Position& start);

[[nodiscard]] Alternatives komi_commands(double komi);

}  // namespace kiroku::gtp
