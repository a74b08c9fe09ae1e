#pragma once

#include "engine/hindsight/candidates.hpp"

namespace kiroku {

/// So many stones put down after the end are a count.
inline constexpr int stones_of_a_count = 3;

/// What it takes to believe that a game stopped after a line, given what happened on the board next.
class CostOfStopping {
public:
    CostOfStopping(const Stays& stays, const Candidates& candidates);

    [[nodiscard]] double after(const Line& line) const;

private:
    using Census = std::pair<Seconds, PerColour<int>>;

    [[nodiscard]] bool stones_add_up(const Line& line) const;

    const Stays& stays_;
    const Candidates& candidates_;
    std::vector<Census> most_since_;  ///< The most stones that the board held from each arrival on.
};

}  // namespace kiroku
