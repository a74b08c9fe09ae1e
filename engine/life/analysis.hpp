#pragma once

#include <variant>

#include "engine/board/board.hpp"

// The slow thinking that a referee asks for, and gets back as an input. It never runs between a frame and the display.
namespace kiroku {

struct Question {
    enum class Kind { life_and_death, estimate };

    Kind kind;
    Board board;

    bool operator==(const Question&) const = default;
};

/// How near its end a position is. Each includes those before it.
enum class Completeness {
    in_play,
    decided,    ///< Nothing is left to fight over, so stones that move are being counted.
    countable,  ///< So little leaks that the count can stand as the result.
    settled,    ///< Every border is closed.
};

struct LifeAndDeath {
    Board board{19};
    Points dead;
    Points unsure;
    Points open_borders;
    Completeness completeness = Completeness::in_play;
};

struct Estimate {
    Board board{19};
    double balance = 0;  ///< How many more points Black is expected to hold than White.
    Points two_eyes;
};

using Analysis = std::variant<LifeAndDeath, Estimate>;

/// The same question always gets the same answer.
[[nodiscard]] Analysis analyse(const Question& question);

/// A quick test that spares the study of an opening.
[[nodiscard]] bool could_be_played_out(const Board& board);

}  // namespace kiroku
