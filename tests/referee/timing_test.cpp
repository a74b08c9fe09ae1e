// The clock that nobody presses. At this table a hand stays half a second, and a pause follows each action.

#include "engine/sgf/writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

Table timed(std::string_view control = "1m") {
    return Table(Board(9), {.terms = {.time = parse_time_control(control)}});
}

double seconds_left(const Table& table, Colour colour) {
    return table.view().clock.value_or(Clock()).read(colour, table.now()).time.count();
}

TEST(Timing, IsOffUntilAskedFor) {
    EXPECT_EQ(Table().play("Bcc Wgg").view().clock, std::nullopt);
    EXPECT_EQ(refusal_of([] { return Table().press(command::PauseClock{}); }), "this game has no clock");
}

TEST(Timing, StartsWithTheFirstStoneAndSwitchesWhenTheHandLeaves) {
    Table table = timed().wait(30).change("Bcc", 7).change("Wgg", 3);
    EXPECT_NEAR(seconds_left(table, white), 60 - 7.5, 0.01);
    EXPECT_NEAR(seconds_left(table, black), 60 - 2.9, 0.01);
}

TEST(Timing, ChargesNothingForAStoneThatIsSlowToBeRecognised) {
    Table table = timed().change("Bcc", 7).see_as("gg", {.stone = white, .confidence = 0.6F});
    ASSERT_EQ(table.moves(), "Bcc Wgg");
    EXPECT_NEAR(seconds_left(table, white), 60 - 7, 0.01);
}

TEST(Timing, LiftingCaptivesIsOnTheCapturersTime) {
    Table table = timed().play("Bab Waa");
    const double before = seconds_left(table, white);
    table.change("Bba", 6);
    EXPECT_EQ(table.view().clock.value_or(Clock()).running, black);
    table.change("aa", 1);
    EXPECT_NEAR(seconds_left(table, black), 60 - 2.5 - 6.5, 0.01);
    EXPECT_NEAR(seconds_left(table, white), before - 0.9, 0.01);
}

TEST(Timing, CaptivesThatAreForgottenDoNotHoldUpTheClock) {
    const Table table = timed().play("Bab Waa").change("Bba").change("Wgg").change("Bcg");
    EXPECT_EQ(table.view().clock.value_or(Clock()).running, white);
}

TEST(Timing, CanBePausedAndAdjusted) {
    Table table = timed().play("Bcc").press(command::PauseClock{true});
    const double paused = seconds_left(table, white);
    EXPECT_EQ(seconds_left(table.wait(20), white), paused);
    table.press(command::AdjustClock{white, Seconds(30)}).press(command::PauseClock{false});
    EXPECT_NEAR(seconds_left(table, white), paused + 30 - 2, 0.01);
}

TEST(Timing, StopsFromTheMomentThatTheCameraWentBlind) {
    Table table = timed().play("Bcc");
    const double before = seconds_left(table, white);
    EXPECT_NEAR(seconds_left(table.go_blind(100).wait(1), white), before - 0.9, 0.01);
}

TEST(Timing, ATakeBackGivesBackTheTime) {
    Table table = timed("1m+10s").play("Bcc Wgg Bcg");
    const double before = table.record().entries[1].time_left.value_or(TimeLeft()).time.count();
    table.wait(20).play("Wgc").change("gc", 0.5);
    ASSERT_EQ(table.moves(), "Bcc Wgg Bcg");
    EXPECT_NEAR(seconds_left(table, white), before, 0.5);
    EXPECT_EQ(table.view().clock.value_or(Clock()).running, white);
}

TEST(Timing, CorrectingOldMovesLeavesTheClocksAndTheOtherMovesTimes) {
    Table table = timed().play("Bcc Wgg Bcg Wgc Bee");
    const Entry last = table.record().entries.back();
    const double before = seconds_left(table, black);
    table.press(edit::InsertMove{MoveNumber{2}, move_from("Waa")}).press(edit::DeleteMove{MoveNumber{1}});
    EXPECT_EQ(seconds_left(table, black), before);
    EXPECT_EQ(table.record().entries.back(), last);
}

TEST(Timing, AFallenFlagIsShownAndThePlayersDecide) {
    const Table late = timed("10s").play("Bcc").wait(10);
    EXPECT_EQ(late.prompt(), "flag");
    EXPECT_EQ(late.result(), "");
    EXPECT_EQ(Table(late).press(command::AdjustClock{white, Seconds(60)}).prompt(), "none");
    EXPECT_EQ(Table(late).press(command::SetResult{{Result::Kind::time, black}}).result(), "B+T");
    EXPECT_EQ(Table(late).play("Wgg Bcg Wgc").prompt(), "none");
    EXPECT_EQ(Table(late).press(Settings{{"mode", "record-only"}}).prompt(), "flag");
}

TEST(Timing, StopsWhenBothHavePassed) {
    EXPECT_EQ(timed().play("Bcc Wgg B- W-").view().clock.value_or(Clock{.running = black}).running, std::nullopt);
}

TEST(Timing, GoesIntoTheSgfInTheShapesThatOgsReads) {
    const auto sgf_of = [](const char* control) {
        return sgf::write(timed(control).change("Bcc", 12).change("Wgg", 1).change("Bcg").record(), "");
    };
    EXPECT_THAT(sgf_of("10s+3x8s"), HasSubstr("TM[10]OT[3x8 byo-yomi]\n;B[cc]BL[10];W[gg]WL[8]OW[3];B[cg]BL[8.5]"));
    EXPECT_THAT(sgf_of("10s+15/5m"), HasSubstr("OT[15/300 Canadian]\n;B[cc]BL[10];W[gg]WL[297.5]OW[14]"));
    EXPECT_THAT(sgf_of("1m+30s"), HasSubstr("TM[60]OT[30 Fischer]"));
}

}  // namespace
}  // namespace kiroku::test
