#pragma once

#include "engine/tracking/costs.hpp"

// What the second look weighs, besides the players' conduct, which costs what it does in `cost`. Each move earns a
// reward, and pays for whatever the board showed then that its line does not. The line with the lowest sum is believed.
namespace kiroku::weight {

inline constexpr double move = 3;

// What the board showed when a move was played. Each is paid once, however long it lasts.
inline constexpr double missing_for_a_while = 4;
inline constexpr double missing_for_good = 7;
inline constexpr double stray = 4;
inline constexpr double stray_each_move = 2;
inline constexpr double dearest_stray = 14;
inline constexpr double knocked = 2;
inline constexpr double left_as_if_captured = 6;  ///< A stone that the line lacks went as the move would have taken it.

// What else the stone might be.
inline constexpr double pushed = 4;           ///< Another of its colour left the board's position as it came.
inline constexpr double fills_briskly = 3.3;  ///< In its own territory, and close in time to another stone.
inline constexpr double fills = 2;
inline constexpr double one_of_many = 1;  ///< It came into view with a crowd of others.

// What the camera would have got wrong.
inline constexpr double unsure_stone = 4;
inline constexpr double brief_stone = 3.5;
inline constexpr double brief_stone_not_captured = 30;
inline constexpr double unseen_stone = 8;
inline constexpr double other_colour = 2;
inline constexpr double overlooked_stone = 11;
inline constexpr double faint_and_late = 3;
inline constexpr double plain_and_late = 14;
inline constexpr double other_order = 0.05;  ///< Than the referee's, which settles a tie.

// What follows the last move.
inline constexpr double stone_left_over = 5;
inline constexpr double no_pause = 3.5;
inline constexpr double stones_do_not_add_up = 1.5;

/// Another account that is within this of the best is worth a flag.
inline constexpr double close_call = 1.5;

static_assert(missing_for_a_while > move, "once a dead stone is lifted, a prisoner is no move");
static_assert(pushed > move && fills_briskly > move, "counting earns nothing");
static_assert(fills < move && fills + stones_do_not_add_up > move, "the prisoners decide about a lone last stone");
static_assert(brief_stone > move && brief_stone < cost::unspoken_pass, "a glimpse counts only if a turn needs it");
static_assert(unseen_stone - move < cost::unspoken_pass, "a stone that was captured under cover explains a turn");
static_assert(no_pause > move && no_pause < stone_left_over,
              "a stone that opens a count is no move unless it came alone");
static_assert(left_as_if_captured > cost::unspoken_pass - move, "a captured stone was a move, even out of turn");
static_assert(stone_left_over > cost::unspoken_pass - move, "a last stone out of turn is kept");
static_assert(stone_left_over < cost::unspoken_pass - move + close_call, "and flagged");
static_assert(overlooked_stone - move > cost::unspoken_pass && overlooked_stone < 2 * cost::unspoken_pass,
              "a stone that turned up by itself saves two passes, but not one");

}  // namespace kiroku::weight
