// A game with a corner outside the picture.

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

Table with_a_corner_unseen() {
    return Table().see_as("aa ab ba", Glimpse::unknown(Edge::top)).play("Bcc Wgg Bcg Wgc");
}

TEST(CutOff, PlayGoesOnAndTheViewSaysWhatIsUnseen) {
    Table table = with_a_corner_unseen();
    EXPECT_EQ(table.moves(), "Bcc Wgg Bcg Wgc");
    EXPECT_EQ(table.prompt(), "none");
    EXPECT_EQ(table.flagged(), "");
    EXPECT_EQ(sorted(table.view().out_of_view.points), "aa ab ba");
    EXPECT_EQ(table.reveal().view().out_of_view, OutOfView());
}

TEST(CutOff, AStoneBesideTheUnseenPartIsNotTakenForAFingertip) {
    EXPECT_THAT(with_a_corner_unseen().change("Bbb", 0.5).moves(), EndsWith("Bbb"));
}

TEST(CutOff, AMoveThatWasPlayedUnseenRaisesNoAlarmAndLeavesAFlag) {
    Table table = with_a_corner_unseen().play("Bab Wee Bef Wfe");
    EXPECT_EQ(table.moves(), "Bcc Wgg Bcg Wgc B- Wee Bef Wfe");
    EXPECT_EQ(table.alarms(), 0);
    EXPECT_EQ(table.flagged(), "Wee");
    EXPECT_EQ(table.end_footage().flagged(), "Wee Wfe");
    EXPECT_EQ(table.moves(), "Bcc Wgg Bcg Wgc B- Wee Bef Wfe");
}

TEST(CutOff, TheUnseenMoveTakesItsPlaceOnceTheCameraIsTurned) {
    Table table = with_a_corner_unseen().play("Bab Wee Bef Wfe").reveal().play("Bdd");
    EXPECT_EQ(table.moves(), "Bcc Wgg Bcg Wgc Bab Wee Bef Wfe Bdd");
    EXPECT_EQ(table.alarms(), 0);
}

TEST(CutOff, AGameThatEndsWithPointsUnseenIsFlagged) {
    EXPECT_EQ(with_a_corner_unseen().play("B- W-").flagged(), "Wgc");
    EXPECT_EQ(with_a_corner_unseen().reveal().play("Bee Wef B- W-").flagged(), "");
}

TEST(CutOff, ACaptureFromAnUnseenPointRaisesNoAlarmAndCostsNoMove) {
    Table table = with_a_corner_unseen().play("Bca Wda Bee Wcb Bef Wba Bff Wdd");
    EXPECT_EQ(table.alarms(), 0);
    EXPECT_EQ(Table(table).end_footage().moves(), "Bcc Wgg Bcg Wgc Bca Wda Bee Wcb Bef W- Bff Wdd");
    EXPECT_EQ(table.reveal().play("Bfg").moves(), "Bcc Wgg Bcg Wgc Bca Wda Bee Wcb Bef Wba Bff Wdd Bfg");
}

TEST(CutOff, AStoneThatGoesIsAskedForOnlyFarFromTheUnseenPart) {
    const Table table = with_a_corner_unseen().play("Bca Wee Bef Wfe");
    EXPECT_EQ(Table(table).change("ca", 12).prompt(), "none");
    EXPECT_EQ(Table(table).change("cg", 12).prompt(), "restore cg");
}

TEST(CutOff, SeveralUnseenMovesInARowRaiseNoAlarm) {
    Table table = with_a_corner_unseen().play("Baa Wee Bab Wfe Bba Wef Bdd Wff");
    EXPECT_EQ(table.alarms(), 0);
    EXPECT_EQ(table.end_footage().moves(), "Bcc Wgg Bcg Wgc B- Wee B- Wfe B- Wef Bdd Wff");
}

TEST(CutOff, AnUnseenFirstReplyMakesNoHandicapGame) {
    const auto game = [](std::string_view moves) {
        return Table().see_as("aa", Glimpse::unknown(Edge::top)).play(moves);
    };
    const Table even = game("Bdc Waa Bfg Wgc Bcf");
    EXPECT_EQ(komi(even.record().terms), 6.5);
    EXPECT_EQ(even.flagged(), "Wgc");
    EXPECT_EQ(game("Bgc Bcg Wgg Bcc").record().terms.handicap, 2);
}

}  // namespace
}  // namespace kiroku::test
