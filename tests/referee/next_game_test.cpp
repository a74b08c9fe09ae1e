// Between one game and the next.

#include "tests/support/games.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

const std::string five_moves = "Bee Wcc Bgg Wgc Bcg";

Table counted_and_cleared() {
    return nearly_over().press(Settings{{"black", "Kuro"}}).play("Bei Wfi B- W-").press(command::Accept{}).clear();
}

TEST(TheNextGame, GetsWhatIsEnteredOnceTheBoardIsCleared) {
    Table table = counted_and_cleared();
    const Game last = table.game();
    table.press(Settings{{"black", "Ann"}, {"round", "2"}}).press(Settings{{"komi", 0.5}, {"sound", false}});
    EXPECT_FALSE(table.view().preferences.sound);
    EXPECT_EQ(table.play("Bcc").record().terms, (Terms{.komi = 0.5, .names = {"Ann", ""}, .round = "2"}));
    EXPECT_TRUE(table.filed_games().at(0) == last);
    EXPECT_EQ(table.view().next.names.black, "");
}

TEST(TheNextGame, CanBeSetUpWhileThisOneGoesOnAndOutlastsPowerCuts) {
    Table table = Table().play(five_moves).press(command::NextGame{{{"white", "Bo"}}}).cut_power().wait(2);
    EXPECT_EQ(table.record().terms.names.white, "");
    EXPECT_EQ(table.clear().cut_power().wait(2).play("Bcc").record().terms.names.white, "Bo");
}

TEST(TheNextGame, RefusesAWrongSettingAtOnce) {
    Table table = counted_and_cleared();
    EXPECT_THAT(refusal_of([&] { return table.press(Settings{{"black_rank", "strong"}}); }), HasSubstr("a rank"));
    EXPECT_EQ(table.play("Bcc").moves(), "Bcc");
}

TEST(TheNextGame, BeingSetUpDoesNotEndAGameThatWasOnlyCovered) {
    Table table = Table().play(five_moves).see_as("ee cc gg gc cg", {}).press(Settings{{"black", "Ann"}});
    EXPECT_EQ(table.reveal().play("Waa").moves(), five_moves + " Waa");
}

TEST(AFiledGame, IsChangedByNoCommandForTheTable) {
    const std::array starts{counted_and_cleared(), Table().play(five_moves).press(command::Resign{}).clear(),
                            Table().play(five_moves).press(command::Resign{}).press(command::NewGame{}).clear()};
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Dice dice(seed);
        Table table = starts.at(seed % starts.size());
        const auto first_game = [&] { return table.filed_games().empty() ? table.game() : table.filed_games()[0]; };
        const Game filed = first_game();
        for (int step = 0; step < 25; ++step) {
            static_cast<void>(refusal_of([&] { return &table.press(random_command(table.view(), dice), 0); }));
            ASSERT_TRUE(first_game() == filed) << seed << ' ' << step;
        }
    }
}

TEST(AFiledGame, TakesOnlyTheAnswerToWhoWonWhichCanBeTakenBack) {
    Table table = Table().play(five_moves).clear().press(command::Resign{white});
    EXPECT_THAT(refusal_of([&] { return table.press(edit::DeleteMove{MoveNumber{1}}); }), HasSubstr("left the board"));
    EXPECT_EQ(table.press(command::Undo{}).prompt(), "who-won");
    EXPECT_EQ(table.press(command::Resign{black}).result(), "W+R");
}

TEST(AGameFiledByMistake, GoesOnWithItsClockAndTheMovesPlayedMeanwhile) {
    Table table = Table().press(Settings{{"time", "5m"}, {"black", "Kuro"}}).play(five_moves).press(command::NewGame{});
    table.play("Waa Bii").press(command::GoBack{}).play("Wia");
    EXPECT_EQ(table.moves(), five_moves + " Waa Bii Wia");
    EXPECT_EQ(table.result(), "");
    EXPECT_EQ(table.record().terms.names.black, "Kuro");
    EXPECT_LT(table.view().clock.value_or(Clock()).left.black.time, Seconds(296));
    EXPECT_TRUE(table.filed_games().at(0).deleted);
}

TEST(AGameFiledByMistake, GoesOnAfterAPowerCut) {
    Table table = Table().wait(60).play(five_moves).press(command::NewGame{}).cut_power().wait(2);
    EXPECT_EQ(table.press(command::GoBack{}).play("Waa Bii").moves(), five_moves + " Waa Bii");
    EXPECT_EQ(table.alarms(), 0);
}

TEST(AGameFiledByMistake, IsNotOfferedOnceItsStonesHaveGone) {
    Table table = Table().play(five_moves).press(command::NewGame{});
    EXPECT_TRUE(table.view().can_go_back);
    EXPECT_FALSE(table.clear().play(five_moves).view().can_go_back);
    EXPECT_THAT(refusal_of([&] { return table.press(command::GoBack{}); }), HasSubstr("no longer on the board"));
}

}  // namespace
}  // namespace kiroku::test
