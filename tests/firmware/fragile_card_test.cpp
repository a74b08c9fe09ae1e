// Power cuts that drop and tear whatever the card had not synced.

#include "tests/support/matchers.hpp"
#include "tests/support/power_cut.hpp"

namespace kiroku::test {
namespace {

TEST(RealPowerCuts, LoseNoShownMoveAndNoFiledGameEvenDuringTheMigration) {
    int in_migration = 0;
    int games = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const PowerCut cut = cut_the_power(seed);
        EXPECT_EQ(cut.fault, "") << "seed " << seed;
        in_migration += cut.was_in_migration ? 1 : 0;
        games += cut.games_filed;
    }
    EXPECT_GE(in_migration, 15);
    EXPECT_GE(games, 100);
}

TEST(RealPowerCuts, WouldLoseThemOnACardThatOnlyPretendsToSync) {
    int faults = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        faults += cut_the_power(seed, FragileCard::Honesty::lies).fault.empty() ? 0 : 1;
    }
    EXPECT_GE(faults, 3);
}

}  // namespace
}  // namespace kiroku::test
