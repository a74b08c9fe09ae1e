#pragma once

#include <optional>

#include "engine/rules/position.hpp"

namespace kiroku {

/// A move that a record can hold and that breaks no rule of play, but goes against how a game begins or ends.
enum class Oddity {
    white_starts,          ///< On an empty board.
    black_after_handicap,  ///< Before White has played.
    after_the_end,         ///< Under rules by which two passes are final.
};

[[nodiscard]] std::optional<Oddity> oddity(const Position& before, Move move, int handicap);

/// "Black usually plays first".
[[nodiscard]] MessageId in_words(Oddity oddity);

}  // namespace kiroku
