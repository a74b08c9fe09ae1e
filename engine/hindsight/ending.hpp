#pragma once

#include "engine/hindsight/account.hpp"

// Reviews, take-backs and counts all go on moving stones, so where a game ended is a choice between accounts.
namespace kiroku {

/// The account that is the game as played, with its close rivals as doubts. There must be at least one.
[[nodiscard]] Account choose_ending(const std::vector<Account>& accounts, const Stays& stays,
                                    const Candidates& candidates);

/// The line without any last moves that were lifted again before a count, or for good: the players only tried them.
/// Lifting `dead` stones is no sign of that.
[[nodiscard]] Line without_tries(const Line& line, int settled, const Points& dead, const Stays& stays,
                                 const Candidates& candidates);

}  // namespace kiroku
