#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "engine/record/record.hpp"

namespace kiroku {

// How GoogleTest shows the engine's values.
std::ostream& operator<<(std::ostream& out, Point point);
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, Violation violation);

namespace test {

inline constexpr Colour black = Colour::black;
inline constexpr Colour white = Colour::white;

/// Rows of X, O and dots. With a `size`, they are the top left corner of an otherwise empty board.
[[nodiscard]] Board board_from(std::string_view diagram, int size = 0);
[[nodiscard]] Position game_from(std::string_view diagram, Colour turn, const Rules& rules = rules::japanese,
                                 int size = 0);

/// "dd".
[[nodiscard]] Point at(std::string_view letters);

/// "dd pp".
[[nodiscard]] Points points_from(std::string_view list);

/// "Bdd Wpp B-", where a dash is a pass.
[[nodiscard]] Moves moves_from(std::string_view list);
[[nodiscard]] Move move_from(std::string_view word);
[[nodiscard]] std::string text_of(const Moves& moves);

/// A finished 9x9 game: Black has the left, White the right, and a white stone at bb is dead.
inline constexpr std::string_view finished_game = R"(. . . X O . . . .
                                                     . O . X O . . . .
                                                     . . X X O O O . .
                                                     X X X X O . O O O
                                                     . . X X O O O . .
                                                     . . . X X O . . .
                                                     . . X . X O . O .
                                                     . . . . X O . . .
                                                     . . . . X O . . .)";

}  // namespace test
}  // namespace kiroku
