#pragma once

#include <algorithm>

// The referee's whole judgement: how surprising each thing is. The explanation with the lowest sum is believed.
// The assertions at the end give the comparisons that fix the figures.
namespace kiroku::cost {

// What the board shows and the line does not.
inline constexpr double captive_left = 0.1;
inline constexpr double lifted_early = 1.2;  ///< For a chain in atari.
inline constexpr double knocked = 3;

inline constexpr double missing = 4;
inline constexpr double stray = 5;
inline constexpr double stray_each_move = 3;
inline constexpr double dearest_stray = 20;

// What the players would have done.
inline constexpr double white_starts = 1;
inline constexpr double handicap_on_star = 0.3;
inline constexpr double handicap_elsewhere = 1;
inline constexpr double neutral_out_of_turn = 3;
inline constexpr double unspoken_pass = 7;
inline constexpr double breach_let_stand = 6;
inline constexpr double stone_on_stone = 14;

// An illegal stone that has had no reply.
inline constexpr double ko_attempt = 1.3;
inline constexpr double ko_lifted_first = 0.5;
inline constexpr double other_attempt = 4;
inline constexpr double turn_attempt = 4.5;

// What the camera would have got wrong.
inline constexpr double unsure_stone = 2;
inline constexpr double seen_later = 0.2;
inline constexpr double seen_too_late = 11;
inline constexpr double too_late_each_move = 1.2;
inline constexpr double too_late_in_plain_view = 3;
inline constexpr double handicap_seen_late = 4;
inline constexpr double replayed_unseen = 3;
inline constexpr double disowned = 9;
inline constexpr double revealed_as_move = 1;  ///< On a point that was hidden from the start.
inline constexpr double revealed_as_setup = 0.5;
inline constexpr double overlooked_in_setup = 9;

// Changing what is already written.
inline constexpr double second_thoughts = 0.5;  ///< Another role for a stone that is still there.
inline constexpr double take_back = 1.5;
inline constexpr double take_back_deep = 0.4;  ///< For each move after the third.
inline constexpr double phantom = 2.5;
inline constexpr double phantom_each_move = 0.5;
inline constexpr double rewrite = 6;         ///< Moving or dropping an old stone.
inline constexpr double taken_for_good = 8;  ///< Dropping one that a hand took.

inline constexpr double left_so_each_move = -1;  ///< Moving a stone gets cheaper while the players leave it there.

static_assert(lifted_early < take_back, "the referee waits for the capturing stone");
static_assert(knocked < missing, "a knocked stone is no move");
static_assert(stray < unspoken_pass && stray + stray_each_move > unspoken_pass, "one reply makes a stray stone a move");
static_assert(neutral_out_of_turn < turn_attempt, "filling neutral points raises no alarm");
static_assert(std::max({ko_attempt + ko_lifted_first, other_attempt, turn_attempt}) < stray,
              "the broken rule is named");
static_assert(ko_attempt < take_back, "a retake is not taken for the take-back that leaves the same board");
static_assert(seen_too_late + too_late_each_move > unspoken_pass + turn_attempt,
              "a pass explains a stone that is one move late");
static_assert(seen_too_late + 3 * too_late_each_move > 2 * unspoken_pass,
              "two passes explain one that is three moves late");
static_assert(seen_too_late + too_late_each_move + too_late_in_plain_view > 2 * unspoken_pass,
              "a plain stone is not missed");
static_assert(handicap_seen_late < turn_attempt, "a late handicap stone raises no alarm");
static_assert(taken_for_good > unspoken_pass, "a stone that a hand took is not dropped to save a pass");

}  // namespace kiroku::cost
