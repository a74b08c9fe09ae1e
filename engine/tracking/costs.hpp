#pragma once

// The referee's whole judgement: how surprising each thing is. The explanation with the lowest sum is believed.
// A comment gives the comparison that fixes a figure.
namespace kiroku::cost {

// What the board shows and the line does not.
inline constexpr double captive_left = 0.1;
inline constexpr double lifted_early = 1.2;  ///< For a chain in atari. Under `take_back`, so that the referee waits.
inline constexpr double knocked = 3;         ///< Under `missing`, so that a knocked stone is no move.

inline constexpr double missing = 4;
inline constexpr double stray = 5;
inline constexpr double stray_each_move = 3;  ///< One reply makes a stray stone dearer than `unspoken_pass`.
inline constexpr double dearest_stray = 20;

// What the players would have done.
inline constexpr double white_starts = 1;
inline constexpr double handicap_on_star = 0.3;
inline constexpr double handicap_elsewhere = 1;
inline constexpr double neutral_out_of_turn = 3;  ///< Under `turn_attempt`, so that there is no alarm.
inline constexpr double unspoken_pass = 7;
inline constexpr double breach_let_stand = 6;
inline constexpr double stone_on_stone = 14;

// An illegal stone that has had no reply. Each is under `stray`, so that the rule is named.
inline constexpr double ko_attempt = 1.3;  ///< Under `take_back`, which leaves the same board.
inline constexpr double ko_lifted_first = 0.5;
inline constexpr double other_attempt = 4;
inline constexpr double turn_attempt = 4.5;

// What the camera would have got wrong.
inline constexpr double unsure_stone = 2;
inline constexpr double seen_later = 0.2;
inline constexpr double seen_too_late = 11;        ///< With one move: over `unspoken_pass` and `turn_attempt` together.
inline constexpr double too_late_each_move = 1.2;  ///< With three: over two passes.
inline constexpr double too_late_in_plain_view = 3;  ///< A plain stone is not missed: over two passes at once.
inline constexpr double handicap_seen_late = 4;      ///< Under `turn_attempt`.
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
inline constexpr double taken_for_good = 8;  ///< Dropping one that a hand took. Over `unspoken_pass`.

inline constexpr double left_so_each_move = -1;  ///< Moving a stone gets cheaper while the players leave it there.

}  // namespace kiroku::cost
