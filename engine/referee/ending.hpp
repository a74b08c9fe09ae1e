#pragma once

#include "engine/counting/count.hpp"
#include "engine/life/assessment.hpp"
#include "engine/view/prompt.hpp"

namespace kiroku {

/// A position in which play has stopped, and the dead stones as the players have them.
class Ending {
public:
    explicit Ending(const Board& board);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Points& dead() const { return dead_; }

    /// A quick test that spares the study of an opening.
    [[nodiscard]] static bool could_be_played_out(const Board& board);

    /// How near its end the position is. Each includes those before it.
    enum class Completeness {
        in_play,
        decided,    ///< Nothing is left to fight over, so stones that move are being counted.
        countable,  ///< So little leaks that the count can stand as the result.
        settled,    ///< Every border is closed.
    };
    [[nodiscard]] Completeness completeness() const { return completeness_; }

    /// Throws InputError if there is no stone.
    void toggle_dead(Point point);
    void set_dead(Points dead);

    [[nodiscard]] Count count(PerColour<int> prisoners, const Terms& terms) const;
    [[nodiscard]] const Points& unsure() const { return assessment_.unsure; }

    /// What beginners should see to before they count.
    [[nodiscard]] Prompt advice(const Rules& rules) const;

private:
    Board board_;
    Assessment assessment_;
    Points dead_;
    Completeness completeness_;
};

}  // namespace kiroku
