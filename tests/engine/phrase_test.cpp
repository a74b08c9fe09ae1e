#include "engine/words/catalogue.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

TEST(Phrases, AgreeWithTheirFirstNumber) {
    EXPECT_EQ(english(say::take_off_white(1)), "Take off 1 white stone");
    EXPECT_EQ(english(say::unnamed_game(48, 1)), "1 · 48 moves");
    EXPECT_EQ(english(say::prisoners(0)), "0 prisoners");
}

TEST(Phrases, LeaveAPlayersTextAsItIs) {
    EXPECT_EQ(english(say::resigns("{0} {}")), "{0} {} resigns");
    EXPECT_EQ(english(say::resigns(say::black)), "Black resigns");
}

}  // namespace
}  // namespace kiroku::test
