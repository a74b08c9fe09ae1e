#pragma once

#include "engine/counting/count.hpp"
#include "engine/life/assessment.hpp"
#include "engine/referee/prompt.hpp"

namespace kiroku {

/// A position in which play has stopped, and the dead stones as the players have them.
class Ending {
public:
    explicit Ending(const Board& board);

    [[nodiscard]] const Board& board() const { return board_; }

    /// A quick test that spares the study of an opening.
    [[nodiscard]] static bool could_be_played_out(const Board& board);

    /// Whether it is played out, with every border closed.
    [[nodiscard]] bool is_settled() const { return open_share_ < 0.085 && assessment_.open_borders.empty(); }

    /// Whether so little is left to play that the players would count and not resign.
    [[nodiscard]] bool looks_played_out() const { return open_share_ < 0.15; }

    /// Throws InputError if there is no stone.
    void toggle_dead(Point point);

    [[nodiscard]] Count count(PerColour<int> prisoners, const Terms& terms) const;
    [[nodiscard]] const Points& unsure() const { return assessment_.unsure; }

    /// What beginners should see to before they count.
    [[nodiscard]] Prompt advice(const Rules& rules) const;

private:
    Board board_;
    Assessment assessment_;
    Points dead_;
    double open_share_;
};

}  // namespace kiroku
