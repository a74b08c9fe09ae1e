// How games end.

#include "engine/game/amend.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

Table both_passed(const Rules& rules = rules::japanese) {
    return nearly_over("ei fi", rules).play("Bei Wfi B- W-");
}

TEST(Ending, TwoPassesProposeDeadStonesAndAcceptingCounts) {
    Table table = both_passed();
    EXPECT_EQ(table.view().phase, Phase::marking);
    EXPECT_EQ(sorted(table.view().count.value_or(Count()).dead), "bb");
    EXPECT_EQ(table.press(command::Accept{}).result(), "W+5.5");
    EXPECT_TRUE(contains(table.record().territory.black, at("bb")));
}

TEST(Ending, AStoredGameIsCountedAgainWithTheSameStonesDeadEvenOutsideTerritory) {
    Table table = nearly_over("eg eh ei fi").play("B- W-").press(edit::ToggleDead{at("cg")}).press(command::Accept{});
    const Game stored = table.game();
    EXPECT_EQ(amend(stored, edit::Details{{{"komi", 0.5}}}, Author::page).record,
              table.press(Settings{{"komi", 0.5}}).record());
    EXPECT_TRUE(contains(stored.record.territory.white, at("cg")));
}

TEST(Ending, TheSecondPassShowsAtOnceAndTheDeadStonesFollow) {
    Table table = nearly_over().set_thinking(false).play("Bei Wfi B- W-");
    EXPECT_EQ(table.view().phase, Phase::marking);
    EXPECT_FALSE(table.view().count.has_value());
    EXPECT_EQ(sorted(table.set_thinking(true).view().count.value_or(Count()).dead), "bb");
}

TEST(Ending, MovesNeverWaitForLifeAndDeathOrTheEstimate) {
    Table table = nearly_over().press(Settings{{"mode", "teaching"}}).set_thinking(false);
    EXPECT_EQ(table.change("Bei Wfi").play("Bab").moves(), "Bei Wfi Bab");
}

TEST(Ending, ACountByHandRaisesNoAlarmWhileLifeAndDeathIsAwaited) {
    Table table = nearly_over().play("Bei Wfi").wait(4).set_thinking(false).change("bb", 5);
    EXPECT_EQ(table.set_thinking(true).view().phase, Phase::counting);
    EXPECT_EQ(table.alarms(), 0);
}

TEST(Ending, TheNextGameWaitsForTheLastOnesResultAndLosesNoMove) {
    Table table = nearly_over().play("Bei Wfi").set_thinking(false).press(command::NewGame{}).clear().play("Bcc Wgg");
    EXPECT_THAT(table.filed_games(), IsEmpty());
    EXPECT_EQ(table.set_thinking(true).moves(), "Bcc Wgg");
    EXPECT_EQ(table.filed_games().at(0).record.result, Result::from_lead(-5.5));
}

TEST(Ending, PlayersCanChangeTheDeadStones) {
    EXPECT_EQ(both_passed().press(edit::ToggleDead{at("bb")}).press(command::Accept{}).result(), "W+14.5");
}

TEST(Ending, WhoeverAsksToPlayOnLetsTheOtherMoveFirst) {
    EXPECT_EQ(both_passed().press(command::Resume{white}).view().turn, black);
    Table table = both_passed().press(command::Resume{black});
    EXPECT_EQ(table.view().turn, white);
    EXPECT_EQ(table.play("W-").view().phase, Phase::playing);
    EXPECT_EQ(table.play("Bab W- B-").view().phase, Phase::marking);
}

TEST(Ending, ADisputeShownOnTheBoardLeavesTheStoppedPositionToCount) {
    Table table = both_passed().play("Bab Wba Bcb").press(command::Accept{});
    EXPECT_EQ(table.moves(), "Bei Wfi B- W-");
    EXPECT_EQ(table.result(), "W+5.5");
    EXPECT_THAT(table.variations(), ElementsAre("Bei Wfi B- W- Bab Wba Bcb"));
}

TEST(Ending, ADisputeShownOnTheBoardCanBecomeTheGame) {
    EXPECT_EQ(both_passed().play("Bab Wba").press(command::Resume{}).moves(), "Bei Wfi B- W- Bab Wba");
}

TEST(Ending, ClosingAnOpenBorderAfterBothPassedIsPlayingOn) {
    Table table = nearly_over().play("B- W-");
    EXPECT_THAT(table.prompt(), HasSubstr("open-border"));
    EXPECT_EQ(table.play("Bei").view().phase, Phase::playing);
    EXPECT_EQ(table.play("Wfi").clear().moves(), "B- W- Bei Wfi");
    EXPECT_EQ(table.result(), "W+5.5");
    EXPECT_THAT(table.variations(), IsEmpty());
}

TEST(Ending, EitherPlayerMayBeTheFirstToCloseAnOpenBorder) {
    EXPECT_EQ(nearly_over().play("B- W- Wfi Bei").clear().moves(), "B- W- B- Wfi Bei");
}

TEST(Ending, ADisputeAwayFromAnOpenBorderIsNoPlayingOn) {
    EXPECT_EQ(nearly_over().play("B- W- Bab Wba").moves(), "B- W-");
}

TEST(Ending, CapturingDeadStonesIsPlayingOnUnderRulesThatCountTheBoardAsItStands) {
    EXPECT_EQ(both_passed(rules::tromp_taylor).play("Bab").moves(), "Bei Wfi B- W- Bab");
}

TEST(Ending, APlayerMayResignAtAnyTime) {
    EXPECT_EQ(Table().play("Bee").press(command::Resign{}).result(), "B+R");
    EXPECT_EQ(Table().play("Bee").press(command::Resign{black}).result(), "W+R");
}

TEST(Ending, AResignationPressedByMistakeCanBeUndone) {
    Table table = Table().play("Bee").press(command::Resign{}).press(command::Undo{}).play("Wcc");
    EXPECT_EQ(table.result(), "");
    EXPECT_EQ(table.moves(), "Bee Wcc");
}

TEST(Ending, MovesTriedAfterTheEndAreVariations) {
    const std::string tried = "Wcc Bgg Wgc Bcg Waa Bii Wia Bai Wea Bei";
    Table table = Table().play("Bee").press(command::Resign{}).play(tried);
    EXPECT_EQ(table.moves(), "Bee");
    EXPECT_EQ(table.result(), "B+R");
    EXPECT_THAT(table.variations(), ElementsAre("Bee " + tried));
}

TEST(Ending, ASpokenResignationSavesTheGameAndAsksWhoWon) {
    Table table = Table().play("Bee Wcc Bgg Wgc Bcg").clear();
    EXPECT_EQ(table.moves(), "Bee Wcc Bgg Wgc Bcg");
    EXPECT_EQ(table.prompt(), "who-won");
    EXPECT_EQ(table.result(), "?");
    EXPECT_EQ(table.press(command::Resign{white}).result(), "B+R");
}

TEST(Ending, ABoardThatOnlySeemedClearedCarriesOn) {
    Table table = Table().play("Bee Wcc Bgg Wgc Bcg").see_as("ee cc gg gc cg", {});
    EXPECT_EQ(table.result(), "?");
    EXPECT_EQ(table.reveal().play("Waa").moves(), "Bee Wcc Bgg Wgc Bcg Waa");
    EXPECT_EQ(table.result(), "");
    EXPECT_EQ(table.filed_games().size(), 0);
}

TEST(Ending, TheNextGameMayOpenLikeTheLast) {
    Table table = Table().play("Bee Wcc Bgg Wgc Bcg").clear().play("Bee Wcc Bgg Wgc");
    EXPECT_EQ(table.moves(), "Bee Wcc Bgg Wgc");
    EXPECT_EQ(table.filed_games().size(), 1);
}

TEST(Ending, CountingByHandKeepsTheGameAndTheNextStartsByItself) {
    Table table = nearly_over().play("Bei Wfi").wait(4).change("bb");
    EXPECT_EQ(table.view().phase, Phase::counting);
    table.change("Wii").change("Bai Bbi").change("cg Bdg").change("hg Wgg").clear();
    EXPECT_EQ(table.moves(), "Bei Wfi");
    EXPECT_EQ(table.result(), "W+5.5");
    EXPECT_EQ(table.alarms(), 0);
    EXPECT_EQ(table.play("Bcc").moves(), "Bcc");
    EXPECT_EQ(table.filed_games().size(), 1);
}

TEST(Ending, PrisonersPutIntoTerritoryAreNoMoves) {
    Table table =
        nearly_over("bb ei fi").play("Wfi Bei").wait(4).change("Wii", 1).change("Whi", 1).change("Wgi", 1).clear();
    EXPECT_EQ(table.moves(), "Wfi Bei");
    EXPECT_EQ(table.alarms(), 0);
}

TEST(Ending, AStonePushedAcrossTheBoardAsCountingBeginsIsNoMove) {
    Table table =
        nearly_over("bb ei fi").play("Wfi Bei").wait(4).hide("hg ce ea eb ec cg").change("Wdh hg ce ea eb ec cg", 1);
    EXPECT_EQ(table.reveal().clear().moves(), "Wfi Bei");
}

TEST(Ending, AGameSeenOnlyInBunchesIsKeptWhenTheBoardIsCleared) {
    Table table =
        Table().change("Baa Wia Bca Wic").change("Bae Wie Bce Wig").change("Bai Wii Bci Wgi").change("Bee Wgg Bec Wgc");
    const std::string game = table.moves();
    EXPECT_EQ(table.record().entries.size(), 16);
    EXPECT_EQ(table.wait(3).clear().moves(), game);
}

TEST(Ending, NeutralPointsFilledOutOfTurnGetPassesAndNoAlarm) {
    Table table = nearly_over("dd de").play("Bdd Bde");
    EXPECT_EQ(table.moves(), "Bdd W- Bde");
    EXPECT_EQ(table.prompt(), "none");
    EXPECT_EQ(nearly_over("dd de", rules::chinese).play("Bdd Bde").prompt(), "neutral de");
}

TEST(Ending, BeginnersAreShownAnOpenBorder) {
    EXPECT_THAT(nearly_over().play("Wfi B- W-").prompt(), testing::AllOf(HasSubstr("open-border"), HasSubstr("ei")));
}

TEST(Ending, BeginnersAreShownFalseEyes) {
    Table table(board_from(R"(. . . X . X . O .
                              . . . X X O O O .
                              . . . X O O . . .
                              . X . X O . . O .
                              . . . X O . . . .
                              . . X X O O O . .
                              . . . X O . . . .
                              . X . X O . O . .
                              . . . X O . . . .)"));
    EXPECT_EQ(table.play("B- W-").prompt(), "false-eyes ea");
}

TEST(Ending, MindLoungeWarnsOfDeadStonesAndCountsThemAsAlive) {
    Table table = both_passed(rules::mindlounge);
    EXPECT_EQ(table.prompt(), "dead-stones bb");
    EXPECT_THAT(refusal_of([&] { return table.press(edit::ToggleDead{at("bb")}); }), HasSubstr("as it stands"));
    EXPECT_EQ(table.press(command::Accept{}).result(), "W+17.5");
}

TEST(Ending, ChangingKomiOrRulesCountsAgainEvenAfterClearing) {
    Table table = both_passed().press(command::Accept{});
    EXPECT_EQ(table.press(Settings{{"rules", "chinese"}}).result(), "W+8.5");
    EXPECT_EQ(table.clear().press(command::Mend{edit::Details{{{"komi", -1}}}}).result(), "0");
}

TEST(Ending, ALongCycleIsNoResultUnderJapaneseRules) {
    Table table(board_from(R"(. X O . . . O X .
                              X O . O . O X . X
                              . X O . . . O X .
                              . . . . . . . . .
                              . X O . . . . . .
                              X O . O . . . . .
                              . X O . . . . . .)",
                           9));
    EXPECT_EQ(table.play("Bcb Whb Bcf Wbb Bgb Wbf").prompt(), "cycle bf");
    EXPECT_EQ(table.press(command::Accept{}).result(), "Void");
}

TEST(Ending, AFirstCaptureGameEndsAtTheCapture) {
    Table table(Board(9), {.terms = {.first_capture = true}});
    EXPECT_EQ(table.play("Bab Waa").result(), "");
    EXPECT_EQ(table.play("Bba").record().result, (Result{Result::Kind::first_capture, black}));
}

TEST(Ending, ACorrectionKeepsTheDeadStonesThatAreBeingAgreed) {
    Table table =
        both_passed().press(edit::ToggleDead{at("bb")}).press(edit::InsertMove{MoveNumber{1}, move_from("Wii")});
    EXPECT_EQ(table.press(command::Accept{}).result(), "W+13.5");
}

}  // namespace
}  // namespace kiroku::test
