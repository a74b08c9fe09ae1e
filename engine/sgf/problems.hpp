#pragma once

#include <optional>

#include "engine/sgf/values.hpp"

namespace kiroku::sgf {

/// What `write` puts in the comment of a solution's last move.
inline constexpr std::string_view right_mark = "RIGHT";

/// Whether a branch of a problem solves it, by the last of its marks: a comment or a name such as "RIGHT", "Wrong" or
/// "正解", or a good or bad move by the player who starts. Nothing if it has none.
[[nodiscard]] std::optional<bool> is_solution(const MainLine& branch);

inline constexpr std::size_t longest_task = 1000;  ///< In bytes.

/// The comment before the first move, such as "White to kill", unless it is too long to be one.
[[nodiscard]] std::string task_in(const MainLine& branch);

}  // namespace kiroku::sgf
