#pragma once

#include "engine/counting/count.hpp"
#include "engine/tracking/cost_model.hpp"

// Signs of what the players are doing, as opposed to which stones they have played.
namespace kiroku {

inline constexpr int deepest_take_back = 6;  ///< Going further back is a review.
inline constexpr int moves_to_resume = 8;    ///< After so many more moves, a review or disorder was the game after all.

[[nodiscard]] Seconds newest_play(const Line& line);

/// The plays of `old` that `line` does not have, in any order.
[[nodiscard]] std::vector<Play> lost_plays(const Line& old, const Line& line);

/// Whether the players took moves back, as opposed to sliding a stone or the referee correcting itself.
[[nodiscard]] bool is_take_back(const Line& old, const Line& line);

/// Without the last plays if they are irregular, or landed in a bunch. They may be prisoners or lots, until a later
/// move follows them.
[[nodiscard]] Line without_loose_end(const Line& line);

/// Whether the line is only a handful of white stones on an empty board, and a guess.
[[nodiscard]] bool looks_like_lots(const Line& line);

/// Whether the line is more than lots or a false start.
[[nodiscard]] bool is_worth_keeping(const Line& line);

/// Whether a game's stones have left the board.
[[nodiscard]] bool is_cleared(const Board& played, const Board& seen);

/// Whether the last few plays are legal and in turn.
[[nodiscard]] bool ends_regularly(const Line& line, int plays);

/// How many more plays are illegal or out of turn than in `old`.
[[nodiscard]] std::size_t new_irregularities(const Line& old, const Line& line);

/// Whether a stone is missing or out of turn since `old`, as it would be in a count.
[[nodiscard]] bool could_be_counting(const Line& old, const Explanation& explanation);

/// Whether dead stones are being lifted, or territory filled out of turn, in a position that counts as `count`.
[[nodiscard]] bool is_counting(const Line& old, const Explanation& explanation, const Count& count);

/// Without the first steps of a count, which look like moves: a stone pushed with the rest, or prisoners put briskly
/// into territory just before.
[[nodiscard]] Line without_counting(const Line& line, Window counting_began);

}  // namespace kiroku
