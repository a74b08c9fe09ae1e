#pragma once

#include "engine/board/board.hpp"

// What playouts say of a position. They are slow, and the same position always gets the same answer.
namespace kiroku {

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

/// Takes the players' word for the `dead` stones, if it has it.
[[nodiscard]] LifeAndDeath study_life_and_death(const Board& board, const std::optional<Points>& dead = {});

[[nodiscard]] Estimate estimate_of(const Board& board);

/// A quick test that spares the study of an opening.
[[nodiscard]] bool could_be_played_out(const Board& board);

}  // namespace kiroku
