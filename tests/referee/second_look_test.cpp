// What becomes of a record when its game is over, and all that the camera saw is weighed again.

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

/// White has three stones around `ee`, and Black is to move.
const std::string tigers_mouth = "Bcc Wde Bgg Wfe Bcg Wed";

TEST(SecondLook, LeavesAPlainGameAsItIsWithNoFlag) {
    Table table = Table().play(tigers_mouth + " Bee Wef Bhh Wbb");
    const std::vector<Entry> shown = table.record().entries;
    EXPECT_EQ(table.clear().record().entries, shown);
    EXPECT_EQ(table.flagged(), "");
}

TEST(SecondLook, FindsAStoneThatWasCapturedAFrameAfterItLanded) {
    Table table = Table().play(tigers_mouth).change("Bee", 0.1).change("Wef ee").play("Bhh Wbb");
    EXPECT_EQ(table.moves(), tigers_mouth + " B- Wef Bhh Wbb");
    EXPECT_EQ(table.clear().moves(), tigers_mouth + " Bee Wef Bhh Wbb");
}

TEST(SecondLook, InfersAndFlagsAStoneThatWasPlayedAndCapturedOutOfSight) {
    Table table = Table().play(tigers_mouth).hide("ee").change("Wef").reveal().play("Bhh Wbb").clear();
    EXPECT_EQ(table.moves(), tigers_mouth + " Bee Wef Bhh Wbb");
    EXPECT_EQ(table.flagged(), "Bee");
}

TEST(SecondLook, TakesASpokenPassForNoUnseenStone) {
    EXPECT_EQ(Table().play(tigers_mouth + " Wef Bhh Wbb").clear().moves(), tigers_mouth + " B- Wef Bhh Wbb");
}

TEST(SecondLook, FlagsAMissedTurnWhereAStoneCouldHaveBeenCapturedBetweenTwoPictures) {
    Table table = Table().play(tigers_mouth).go_blind(0.5).change("Wef").play("Bhh Wbb").clear();
    EXPECT_EQ(table.moves(), tigers_mouth + " B- Wef Bhh Wbb");
    EXPECT_EQ(table.flagged(), "Wef");
    EXPECT_EQ(Table().play(tigers_mouth).go_blind(0.5).change("Wgc").play("Bhh Wbb").clear().flagged(), "");
}

TEST(SecondLook, ReadsTheOpeningWithTheColoursThatStonesTurnedOutToHave) {
    Table table;
    for (const std::string point : {"cc", "gg", "cg"}) {
        table.see_as(point, {white, false, 0.65F}).change("B" + point);
        table.play(point == "cc" ? "Wgc" : point == "gg" ? "Wee" : "Wec");
    }
    EXPECT_EQ(table.reveal().play("Bhh Wbb").clear().moves(), "Bcc Wgc Bgg Wee Bcg Wec Bhh Wbb");
}

TEST(SecondLook, KeepsTheOrderOfMovesWhoseStonesWereKnockedAndPutBack) {
    const std::string start = "Bcc Wgc Bgg Wcg Bee Wec";
    Table table = Table().play(start).change("cc gc Bcd Wgd", 5).change("gd Wgc").change("cd Bcc").play("Bhh Wbb");
    EXPECT_EQ(table.clear().moves(), start + " Bhh Wbb");
    EXPECT_THAT(table.variations(), IsEmpty());
}

TEST(SecondLook, KeepsATakeBackAsAVariationButNotAStoneThatWasOnlyHeld) {
    Table table = Table().play("Bcc Wgc Bgg Wcg").change("Bha", 0.6).change("ha", 3).play("Bee Wec");
    table.change("ec").change("ee").play("Bhh Wbb Bdd").clear();
    EXPECT_EQ(table.moves(), "Bcc Wgc Bgg Wcg Bhh Wbb Bdd");
    EXPECT_THAT(table.variations(), ElementsAre("Bcc Wgc Bgg Wcg Bee Wec"));
}

TEST(SecondLook, RecordsAndFlagsAStoneThatIsInDisputeWhenTheFootageEnds) {
    Table table = Table().play("Bcc Wgc Bgg Wcg Bee Bhh");
    EXPECT_EQ(table.moves(), "Bcc Wgc Bgg Wcg Bee");
    EXPECT_EQ(table.end_footage().moves(), "Bcc Wgc Bgg Wcg Bee W- Bhh");
    EXPECT_EQ(table.flagged(), "Bhh");
}

TEST(SecondLook, KeepsStonesThatCameTogetherAsTheFootageEnded) {
    Table table = Table().play("Bcc Wgc Bgg Wcg").change("Bee Bhh Bbb").end_footage();
    EXPECT_EQ(replay(table.record()).board().stone_count(), 7);
    EXPECT_NE(table.flagged(), "");
}

TEST(SecondLook, KeepsAStoneThatWasPlayedOutOfTurnAndCaptured) {
    Table table = Table().play(tigers_mouth + " Bhh").change("Bee").change("Wef ee").play("Bbb Wdd").clear();
    EXPECT_EQ(table.moves(), tigers_mouth + " Bhh W- Bee Wef Bbb Wdd");
}

TEST(SecondLook, TakesABoardThatWasCoveredForNoLossOfStones) {
    const std::string start = "Bcc Wgc Bgg Wcg Bee Wec";
    Table table = Table().play(start).change("cc gc gg cg ee ec", 4).change(start).play("Bhh Wbb").clear();
    EXPECT_EQ(table.moves(), start + " Bhh Wbb");
    EXPECT_EQ(table.flagged(), "");
}

TEST(SecondLook, PutsAPressedPassAfterTheLaterOfTwoStonesOnOnePoint) {
    const std::string game = "Bba Wca Bab Wbb Bbc Wcc Bhh Wdb Bcb Wgg Bgh Wbb Bff Wfe Bcb W- Bee Wgc";
    EXPECT_EQ(Table().play(game).clear().moves(), game);
}

TEST(SecondLook, FlagsAMoveWhoseStoneVanishedForGood) {
    Table table = Table().play("Bcc Wgc Bgg Wcg Bee Wec").change("gg").play("Bhh Wbb Bdd Wff").clear();
    EXPECT_THAT(table.flagged(), HasSubstr("Bgg"));
}

TEST(SecondLook, PutsPressedPassesAfterAMoveThatWasTakenBackAndPlayedAgain) {
    Table table = Table().play("Bcc Wgc Bgg Wcg Bha Wdd Bhh Wie").change("ie").change("hh").change("dd").change("ha");
    EXPECT_EQ(table.play("Bic Wie B- W-").clear().moves(), "Bcc Wgc Bgg Wcg Bic Wie B- W-");
}

TEST(SecondLook, FollowsATakeBackAtTheEndAfterWhichOneMoveIsPlayedAgain) {
    Table table = Table().play("Bcc Wgc Bgg Wcg Bee Wec Bha").change("ha").change("ec").play("Wec").wait(4);
    EXPECT_EQ(table.clear().moves(), "Bcc Wgc Bgg Wcg Bee Wec");
    table = Table().play("Bcc Wgc Bgg Wcg Bee Wec Bha").change("ha").change("ec").change("ee").play("Bha").wait(4);
    EXPECT_EQ(table.clear().moves(), "Bcc Wgc Bgg Wcg Bha");
}

TEST(SecondLook, KeepsTheGameThroughAReviewThatTriesOneOfItsMovesAgain) {
    const std::string game = "Bcc Wgc Bgg Wcg Bee Wec Bhh Wbb Bdd Wff Bbh";
    Table table = Table().play(game);
    for (const std::string_view point : {"bh", "ff", "dd", "bb", "hh", "ec", "ee"}) table.change(point);
    EXPECT_EQ(table.play("Bdd Wha").wait(4).clear().moves(), game);
}

TEST(SecondLook, TakesTheTimeToLiftCaptivesForNoPauseBeforeACount) {
    Table table = nearly_over("ei fi").play("Bei Wfi Bab Wii Bba Wih Bcb Whi").change("Bbc", 1.5).change("bb");
    EXPECT_THAT(table.play("Wia Bai").wait(6).clear().moves(), testing::EndsWith("Bbc Wia Bai"));
}

TEST(SecondLook, TakesPrisonersPutDownInTurnForNoMoves) {
    Table table = nearly_over("bb ei fi").play("Bei Wfi").wait(4);
    table.change("Bai", 1).change("Wii", 1).change("Bbi", 1).change("Whi", 1).wait(5);
    EXPECT_EQ(table.clear().moves(), "Bei Wfi");
    EXPECT_THAT(table.variations(), IsEmpty());
}

TEST(SecondLook, TakesAFirstPrisonerThatJoinsTwoChainsForNoMove) {
    Table table = nearly_over().play("Bei Wfi Bdh Wii").wait(4);
    table.change("Bdg", 1).change("Bai", 1).change("Bbi", 1).change("Bah", 1).wait(5);
    EXPECT_EQ(table.clear().moves(), "Bei Wfi Bdh Wii");
}

TEST(SecondLook, TakesAHandfulOfPrisonersForNoMoves) {
    Table table = nearly_over().play("Bei Wfi").wait(4).change("Bai Bbi Bah Wii Whi Wih").wait(5);
    EXPECT_EQ(table.clear().moves(), "Bei Wfi");
}

TEST(SecondLook, KeepsALastMoveThatIsLiftedAsDead) {
    Table table = nearly_over("bb ei fi").play("Wfi Bei Wbb").wait(4).change("bb").change("Wii").change("cg Bdg");
    EXPECT_EQ(table.clear().moves(), "Wfi Bei Wbb");
    EXPECT_EQ(table.result(), "W+5.5");
}

TEST(SecondLook, TakesThePlayersWordForWhatIsDead) {
    const auto count_with = [](std::string_view lifted) {
        Table table(board_from(R"(. O . O X . X O .
                                  O O O O X . X O .
                                  X X X X X X X O .
                                  . . . X . . X O .
                                  . X . X . . X O .
                                  . . . X X X X O .
                                  X X X X . . X O .
                                  . . . X . . X O .
                                  . . . X . . . . .)"));
        table.play("Bgi Whi").wait(4);
        if (!lifted.empty()) table.change(lifted);
        return table.change("Wii").change("Bai").change("Bbi").change("be Bad").wait(4).clear().result();
    };
    EXPECT_EQ(count_with(""), "B+8.5");
    EXPECT_EQ(count_with("ba da ab bb cb db"), "B+24.5");
}

TEST(SecondLook, TakesALoneStoneThatTheCountOverlookedForDead) {
    Table table = nearly_over().play("Bei Wfi").wait(4).change("Wii").change("Bai").change("cg Bdg").wait(4);
    EXPECT_EQ(table.clear().result(), "W+5.5");
}

TEST(SecondLook, NeverBringsBackAMoveThatWasUndone) {
    Table table = Table().play("Bcc Wgc Bgg Wcg Bee").press(command::Undo{}).play("Bhh Wbb");
    EXPECT_EQ(table.clear().moves(), "Bcc Wgc Bgg Wcg Bhh Wbb");
}

TEST(SecondLook, NeverOverrulesACorrectionButStillWeighsWhatFollowsIt) {
    Table table = Table().play(tigers_mouth).press(edit::SwapMoves{MoveNumber{1}, MoveNumber{3}});
    table.change("Bee", 0.1).change("Wef ee").play("Bhh Wbb");
    EXPECT_EQ(table.clear().moves(), "Bgg Wde Bcc Wfe Bcg Wed Bee Wef Bhh Wbb");
}

TEST(SecondLook, KeepsAResultThatThePlayersAcceptedAndFlagsTheMoveThatWouldChangeIt) {
    Table table = Table().play(tigers_mouth).change("Bee", 0.1).change("Wef ee").play("Bhh Wbb B- W-");
    const std::string accepted = table.press(command::Accept{}).result();
    EXPECT_EQ(table.clear().result(), accepted);
    EXPECT_EQ(table.moves(), tigers_mouth + " Bee Wef Bhh Wbb B- W-");
    EXPECT_EQ(table.flagged(), "Bee");
}

TEST(SecondLook, TakesNoStoneOfTheLastGameForAMoveOnTheSamePoint) {
    Table table = Table().play("Bcc Wgg").press(command::Resign{}).press(command::NewGame{}).clear();
    const std::vector<Entry> shown = table.play("Bcc Wgc Bgg Wcg").record().entries;
    EXPECT_EQ(table.clear().record().entries, shown);
}

TEST(SecondLook, NeverHoldsUpTheNextGame) {
    Table table = Table().play(tigers_mouth).change("Bee", 0.1).change("Wef ee").play("Bhh Wbb");
    table.set_thinking(false).clear().play("Bcc Wgg").set_thinking(true);
    EXPECT_EQ(table.moves(), "Bcc Wgg");
    EXPECT_EQ(text_of(table.filed_games().at(0).record.moves()), tigers_mouth + " Bee Wef Bhh Wbb");
}

}  // namespace
}  // namespace kiroku::test
