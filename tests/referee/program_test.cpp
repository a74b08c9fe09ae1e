// Playing a program, whose stones a player puts down.

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

command::ProgramAnswer says(std::string_view move) {
    return {"Robot", move_from(move)};
}

Table against_white(int handicap = 0) {
    return Table(Board(9), {.terms = {.handicap = handicap, .opponent = white}});
}

TEST(Program, IsAskedOnItsTurnAndItsStoneIsAwaited) {
    Table table = against_white();
    EXPECT_FALSE(table.view().awaits_program);
    EXPECT_TRUE(table.play("Bcc").view().awaits_program);
    EXPECT_EQ(table.press(says("Wgg")).wait(30).prompt(), "place gg");
    EXPECT_EQ(table.moves(), "Bcc");
    EXPECT_EQ(table.play("Wgg").prompt(), "none");
    EXPECT_EQ(table.record().terms.names.white, "Robot");
}

TEST(Program, AStoneOnTheWrongPointIsNotRecorded) {
    Table table = against_white().play("Bcc Wgg").press(says("Wgc"));
    EXPECT_EQ(table.prompt(), "restore gg");
    EXPECT_EQ(table.change("gg Wgc").moves(), "Bcc Wgc");
    EXPECT_THAT(table.variations(), IsEmpty());
}

TEST(Program, WaitsForTheHandicap) {
    Table table = against_white(3);
    EXPECT_FALSE(table.play("Bgc Bcg").view().awaits_program);
    EXPECT_TRUE(table.play("Bgg").view().awaits_program);
    EXPECT_EQ(table.press(says("Wcc")).play("Wcc").moves(), "Wcc");
}

TEST(Program, MayPlayBlack) {
    EXPECT_EQ(Table(Board(9), {.terms = {.opponent = black}}).press(says("Bee")).prompt(), "place ee");
}

TEST(Program, UndoTakesBackItsReplyToo) {
    Table table = against_white().play("Bcc").press(says("Wgg")).play("Wgg Bcg").press(says("Wgc")).play("Wgc");
    EXPECT_EQ(table.press(command::Undo{}).prompt(), "restore cg gc");
    EXPECT_EQ(table.change("cg gc").play("Bee").moves(), "Bcc Wgg Bee");
    EXPECT_TRUE(table.view().awaits_program);
}

TEST(Program, PassesAndResigns) {
    EXPECT_EQ(against_white().play("Bcc").press(says("W-")).play("B-").view().phase, Phase::marking);
    EXPECT_EQ(against_white().play("Bcc").press(command::ProgramAnswer{"", command::Resign{}}).result(), "B+R");
}

TEST(Program, AfterAFailureItCanBeAskedAgainOrPlayedFor) {
    const Table failed = against_white().play("Bcc").press(says("Wcc"));
    EXPECT_EQ(failed.view().prompt.cause, "C7 is illegal: occupied");
    EXPECT_TRUE(Table(failed).press(command::AskAgain{}).view().awaits_program);
    EXPECT_EQ(Table(failed).play("Wgg").moves(), "Bcc Wgg");
}

}  // namespace
}  // namespace kiroku::test
