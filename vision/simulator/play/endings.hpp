#pragma once

#include "vision/simulator/play/players.hpp"

namespace kiroku::sim {

/// How a game comes to its end. Only the first tells the table so.
enum class Finish {
    pressed,         ///< Both press Pass, and then accept the count.
    japanese_count,  ///< Prisoners go into territory, which is squared up.
    chinese_count,   ///< One colour's territory is rounded off, and its stones are heaped in tens.
    resignation,
    review,  ///< After a resignation, they go back and try other moves.
};

/// Whether the game goes on until nothing is left to play.
[[nodiscard]] bool is_played_out(Finish finish);

/// Adds the game to the script, with all that follows its last stone until the board is bare.
void finish_game(Players& players, Finish finish);

}  // namespace kiroku::sim
