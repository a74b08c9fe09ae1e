#pragma once

#include "tests/support/fragile_card.hpp"

namespace kiroku::test {

struct PowerCut {
    std::string fault;  ///< What was lost. Empty if nothing was.
    bool was_in_migration = false;
    int moves_shown = 0;
    int games_filed = 0;
};

/// Plays, edits and backs up games until the power goes, and then switches the table on again. A third of the seeds
/// start from a database of version 1.
[[nodiscard]] PowerCut cut_the_power(std::uint64_t seed, FragileCard::Honesty honesty = FragileCard::Honesty::honest);

}  // namespace kiroku::test
