#pragma once

#include <string>
#include <vector>

#include "engine/rules/position.hpp"
#include "engine/words/phrase.hpp"

namespace kiroku::ui {

inline constexpr int moves_a_figure = 100;

/// A run of moves, as a printed record shows them: no stone is taken off, and each point has one number at most.
struct Figure {
    Board board;
    PointMap<int> numbers;      ///< 0 where the stone was there before the figure.
    std::vector<Phrase> notes;  ///< For moves with no place of their own: "57 at 51", "58 at D4", "59 pass".
    int first = 1;
    int last = 0;
};

/// `history` holds every position in order, from the first. A set-up between moves starts a new figure.
[[nodiscard]] std::vector<Figure> figures_of(const std::vector<Position>& history);

}  // namespace kiroku::ui
