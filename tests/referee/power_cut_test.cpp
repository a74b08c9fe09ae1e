// Each game here goes through the stored format, as it would through the card.

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

const std::string before_the_cut = "Bgc Wcg Bgg Wcc Bee Wec";

TEST(PowerCut, TheGameIsShownAtOnceAndGoesOn) {
    Table table = Table().press(Settings{{"komi", 3.5}, {"black", "Kuro"}, {"white", "Shiro"}}).play(before_the_cut);
    const TableView before = table.view();
    EXPECT_EQ(table.cut_power().view(), before);
    EXPECT_EQ(table.wait(2).play("Bbb").moves(), before_the_cut + " Bbb");
    EXPECT_EQ(table.alarms(), 0);
}

TEST(PowerCut, MovesMadeInTheDarkAreCaughtUpWith) {
    Table table = Table().play(before_the_cut + " Bab Waa").cut_power("Bba aa Whh Bhb").wait(6);
    EXPECT_THAT(table.moves(), testing::StartsWith(before_the_cut + " Bab Waa B"));
    EXPECT_EQ(table.record().entries.size(), 11);
    EXPECT_EQ(table.view().prisoners.black, 1);
    EXPECT_EQ(table.prompt(), "none");
}

TEST(PowerCut, CommentsVariationsAndPassesAreKept) {
    Table table = Table().play(before_the_cut + " Bbb").change("bb").play("Bhh Baa Wbg").change("Bab Wha Bbh Wia", 6);
    const Record before = table.record();
    ASSERT_FALSE(before.variations.empty());
    ASSERT_TRUE(std::ranges::any_of(before.entries, is_in_doubt));
    EXPECT_EQ(table.cut_power().wait(6).record(), before);
}

TEST(PowerCut, CaptivesAndAnUndoneStoneAreStillNoMoves) {
    Table captured = Table().play(before_the_cut + " Bab Waa").change("Bba").cut_power().wait(3);
    EXPECT_EQ(captured.prompt(), "remove aa");
    Table undone = Table().play(before_the_cut).press(command::Undo{}).cut_power().wait(3);
    EXPECT_EQ(undone.prompt(), "restore ec");
    EXPECT_EQ(undone.record().entries.size(), 5);
}

TEST(PowerCut, DeadStonesAndAResultAreKept) {
    Table table = Table(board_from(finished_game)).play("B- W-").press(edit::ToggleDead{at("bb")});
    EXPECT_EQ(table.cut_power().wait(2).view().phase, Phase::marking);
    EXPECT_EQ(table.press(command::Accept{}).cut_power().wait(2).result(), "W+14.5");
    EXPECT_EQ(table.press(Settings{{"komi", 0.5}}).result(), "W+8.5");
}

TEST(PowerCut, TheClockLosesNothing) {
    Table table = Table(Board(9), {.terms = {.time = parse_time_control("1m")}}).play(before_the_cut).wait(10);
    const auto left = [&] { return table.view().clock.value_or(Clock()).read(black, table.now()).time.count(); };
    const double before = left();
    table.cut_power().wait(3);
    EXPECT_NEAR(left(), before - 2.5, 0.2);
}

TEST(PowerCut, PrisonersEnteredBeforeTheFirstMoveAreKept) {
    Table table = Table(board_from("X O X", 9)).press(edit::SetPrisoners{{4, 1}});
    EXPECT_EQ(table.cut_power().wait(2).play("Wgg").view().prisoners, (PerColour<int>{4, 1}));
}

TEST(PowerCut, TwoPassesStillStopAHandicapGameThatWasResumed) {
    Table table = Table().play("Bgc Bcg Bgg Bcc Wee Bec W- B-").press(command::Resume{}).cut_power().wait(2);
    EXPECT_EQ(table.play("W-").view().phase, Phase::playing);
    EXPECT_EQ(table.play("B-").view().phase, Phase::marking);
}

TEST(PowerCut, TheClubsKomiOutlastsAHandicapGame) {
    Table table = Table().press(Settings{{"komi", 5.5}}).play(before_the_cut).clear().play("Bgc");
    table.press(Settings{{"handicap", 2}, {"komi", 0.5}}).play("Bcg Wee Bcc Wgg Bec").cut_power().wait(2);
    ASSERT_EQ(table.record().terms.handicap, 2);
    EXPECT_EQ(komi(table.clear().play("Bee").record().terms), 5.5);
}

TEST(PowerCut, AHandicapGamesKomiThatIsSetAfterwardsStaysWithThatGame) {
    Table table = Table().press(Settings{{"komi", 5.5}}).play(before_the_cut).clear().play("Bgc");
    table.press(Settings{{"handicap", 2}}).play("Bcg Wee Bcc Wgg Bec").cut_power().wait(2);
    EXPECT_EQ(komi(table.press(Settings{{"komi", 0.5}}).clear().play("Bee").record().terms), 5.5);
}

TEST(PowerCut, TermsThatAreUndoneDoNotReachTheNextGame) {
    Table table = Table().play(before_the_cut).cut_power().wait(2);
    const Terms usual = table.record().terms;
    table.press(Settings{{"komi", 0.5}, {"rules", "chinese"}}).press(edit::UndoEdit{});
    EXPECT_EQ(Table(table).clear().play("Bee").record().terms, usual);
    EXPECT_EQ(komi(table.press(edit::RedoEdit{}).clear().play("Bee").record().terms), 0.5);
}

TEST(PowerCut, AnEditCanStillBeUndone) {
    Table table = Table().play(before_the_cut).press(edit::DeleteMove{MoveNumber{3}}).cut_power().wait(2);
    EXPECT_EQ(table.press(edit::UndoEdit{}).play("Bbb").moves(), before_the_cut + " Bbb");
    EXPECT_EQ(table.prompt(), "none");
}

TEST(PowerCut, AGameThatWasWaitingForItsCountGetsIt) {
    Table table = Table(board_from(finished_game)).set_thinking(false).play("B- W-").clear();
    ASSERT_EQ(table.result(), "");
    EXPECT_EQ(table.cut_power().set_thinking(true).wait(2).result(), "W+5.5");
}

TEST(PowerCut, AnotherGameOnTheBoardPutsTheOldOneAway) {
    Table table = Table().play(before_the_cut).cut_power("gc cg gg cc ee ec Baa Wbb").wait(2);
    EXPECT_EQ(text_of(table.filed_games().at(0).record.moves()), before_the_cut);
    EXPECT_EQ(table.filed_games().size(), 1);
    EXPECT_EQ(table.record().setup.stone_count(), 2);
    EXPECT_EQ(table.alarms(), 0);
}

}  // namespace
}  // namespace kiroku::test
