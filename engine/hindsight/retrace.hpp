#pragma once

#include "engine/hindsight/account.hpp"
#include "engine/hindsight/evidence.hpp"

namespace kiroku {

/// Plays the game again from the stays, by a beam search. Gives the best few accounts of each length that have all
/// the announced passes, since any of them may be where the game ended.
[[nodiscard]] std::vector<Account> retrace(const GameEvidence& evidence, const Stays& stays,
                                           const Candidates& candidates);

}  // namespace kiroku
