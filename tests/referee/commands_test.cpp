// Corrections and modes.

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

using namespace command;
using namespace edit;

const std::string four_moves = "Bgc Wcg Bgg Wcc";

Table under_way() {
    return Table().play(four_moves);
}

TEST(Corrections, UndoAsksForTheStoneAndDoesNotRecordItAgain) {
    Table table = under_way().press(Undo{}).wait(10);
    EXPECT_EQ(table.moves(), "Bgc Wcg Bgg");
    EXPECT_EQ(table.prompt(), "restore cc");
    EXPECT_EQ(table.change("cc").prompt(), "none");
    EXPECT_EQ(table.play("Wcc").moves(), four_moves);
}

TEST(Corrections, UndoTakesBackAPass) {
    Table table = under_way().play("B- W-").press(Undo{});
    EXPECT_EQ(table.moves(), four_moves + " B-");
    EXPECT_EQ(table.view().phase, Phase::playing);
}

TEST(Corrections, UndoTakesBackACorrectionUnlessAMoveHasComeSince) {
    Table table = under_way().press(DeleteMove{MoveNumber{3}}).press(Undo{});
    EXPECT_EQ(table.moves(), four_moves);
    EXPECT_EQ(table.prompt(), "none");
    table.press(SwapMoves{MoveNumber{1}, MoveNumber{3}}).play("Bee");
    EXPECT_EQ(table.press(Undo{}).moves(), "Bgg Wcg Bgc Wcc");
    EXPECT_EQ(table.press(Undo{}).moves(), four_moves);
    EXPECT_EQ(table.press(Settings{{"black", "Kuro"}}).press(Undo{}).moves(), "Bgc Wcg Bgg");
}

TEST(Corrections, AnInsertedMoveReplacesAnInferredPass) {
    Table table = under_way().hide("aa").play("Baa Wee Bii").press(InsertMove{MoveNumber{5}, move_from("Baa")});
    EXPECT_EQ(table.moves(), four_moves + " Baa Wee Bii");
    EXPECT_EQ(table.reveal().moves(), four_moves + " Baa Wee Bii");
}

TEST(Corrections, AMoveCanBeRelocatedAndTheBoardIsAskedToFollow) {
    Table table = under_way().press(RelocateMove{MoveNumber{2}, at("dg")});
    EXPECT_EQ(table.moves(), "Bgc Wdg Bgg Wcc");
    EXPECT_EQ(table.prompt(), "restore cg dg");
    EXPECT_EQ(table.change("cg Wdg").prompt(), "none");
}

TEST(Corrections, ADeletedMoveLeavesTheLaterOnes) {
    Table table = under_way().press(DeleteMove{MoveNumber{3}});
    EXPECT_EQ(table.moves(), "Bgc Wcg B- Wcc");
    EXPECT_EQ(table.change("gg").play("Bee").moves(), "Bgc Wcg B- Wcc Bee");
}

TEST(Corrections, ADeletedMoveIsNotRecordedAgainUnlessPlayGoesOnWithItsStoneAndIsThenFlagged) {
    const std::string opening = four_moves + " Bab Waa";
    Table table = under_way().play("Bab Waa Bba Wee").press(DeleteMove{MoveNumber{7}}).wait(30);
    EXPECT_EQ(table.moves(), opening + " B- Wee");
    EXPECT_THAT(table.play("Bii Wia Bai Wbi").flagged(), HasSubstr("Bba"));
}

TEST(Corrections, SwappedMovesStaySwapped) {
    EXPECT_EQ(under_way().press(SwapMoves{MoveNumber{1}, MoveNumber{3}}).play("Bee").moves(), "Bgg Wcg Bgc Wcc Bee");
}

TEST(Corrections, AMoveMayBePutWhereAnotherStoneHasSinceComeAndGone) {
    Table table = under_way().play("Bee").change("ee").press(RelocateMove{MoveNumber{3}, at("ee")}).wait(10);
    EXPECT_EQ(table.moves(), "Bgc Wcg Bee Wcc");
    EXPECT_EQ(table.change("gg Bee").play("Baa").moves(), "Bgc Wcg Bee Wcc Baa");
}

TEST(Corrections, APlayKeepsItsIdWhenTheRefereeMovesItOrPutsAnotherBeforeIt) {
    Table table = under_way().hide("aa").play("Baa Wee");
    const std::vector<Entry> before = table.record().entries;
    table.reveal().change("gc Bhc").play("Bii Wia Bai Wbi Bfi");
    ASSERT_EQ(table.moves(), "Bhc Wcg Bgg Wcc Baa Wee Bii Wia Bai Wbi Bfi");
    EXPECT_EQ(table.record().entries[0].id, before[0].id);
    EXPECT_EQ(table.record().entries[0].when, before[0].when);
    EXPECT_EQ(table.record().entries[3].id, before[3].id);
}

TEST(Corrections, LaterMovesAreJudgedAgain) {
    Table table = Table().play("Bab Wgg Bca Waa Bee").press(RelocateMove{MoveNumber{3}, at("ba")});
    EXPECT_EQ(table.record().entries.at(3).remarks.let_stand, Violation::suicide);
}

TEST(Corrections, TakingTheBoardDropsAMissingStone) {
    Table table = under_way().play("Bee Waa").change("gg").press(TakeBoard{});
    EXPECT_EQ(table.moves(), "Bgc Wcg B- Wcc Bee Waa");
    EXPECT_EQ(table.prompt(), "none");
}

TEST(Corrections, LettingAKnockedStoneStandMovesIt) {
    EXPECT_EQ(under_way().change("gc Bhc").press(LetStand{}).moves(), "Bhc Wcg Bgg Wcc");
}

TEST(Corrections, TheBoardOverrulesAMistakenCorrectionWhenAskedAndThatCanBeUndone) {
    for (const Command& command : {Command(LetStand{}), Command(TakeBoard{})}) {
        Table table = under_way().play("Bee Waa").press(RelocateMove{MoveNumber{2}, at("ii")});
        table.press(SwapMoves{MoveNumber{3}, MoveNumber{5}}).press(command);
        EXPECT_EQ(table.moves(), "Bgc Wcg Bee Wcc Bgg Waa");
        EXPECT_EQ(table.prompt(), "none");
        EXPECT_EQ(table.press(Undo{}).moves(), "Bgc Wii Bee Wcc Bgg Waa");
    }
}

TEST(Corrections, LettingStonesStandNeverEndsTheGame) {
    Table table = under_way().play("Bee Waa").press(RelocateMove{MoveNumber{2}, at("ii")});
    table.press(RelocateMove{MoveNumber{1}, at("ai")});
    EXPECT_THAT(refusal_of([&] { return table.press(LetStand{}); }), HasSubstr("put the stones back"));
    EXPECT_THAT(table.filed_games(), IsEmpty());
}

TEST(Corrections, ColoursThatWereChosenCanBeUndone) {
    Table table = Table().press(Settings{{"black_rank", "1d"}, {"white_rank", "9k"}});
    const Terms before = table.record().terms;
    EXPECT_NE(table.press(Pair{}).record().terms, before);
    EXPECT_EQ(table.press(UndoEdit{}).record().terms, before);
}

TEST(Corrections, AHandicapThatIsEnteredByMistakeLeavesTheFirstMoveAMove) {
    EXPECT_EQ(under_way().press(Settings{{"handicap", 4}}).moves(), four_moves);
}

TEST(Corrections, NewGameKeepsTheOldOneAndWaitsForTheBoard) {
    Table table = under_way().press(NewGame{}).clear().play("Bee");
    EXPECT_EQ(table.moves(), "Bee");
    EXPECT_EQ(text_of(table.filed_games().at(0).record.moves()), four_moves);
}

TEST(Corrections, WhatCannotBeDoneIsRefusedAndChangesNothing) {
    Table table = under_way();
    const TableView before = table.view();
    const auto refusal = [&](const Command& command) { return refusal_of([&] { return table.press(command); }); };
    EXPECT_EQ(refusal(DeleteMove{MoveNumber{5}}), "there is no move 5; the record has 4 moves");
    EXPECT_EQ(refusal(RelocateMove{MoveNumber{1}, at("cc")}), "that would put one stone on top of another");
    EXPECT_EQ(refusal(RelocateMove{MoveNumber{1}, at("ss")}), "that point is off the board");
    EXPECT_EQ(refusal(LetStand{}), "there is nothing to let stand");
    EXPECT_EQ(refusal(Accept{}), "there is no count to accept");
    EXPECT_EQ(refusal(Settings{{"komi", 0}, {"seat", 7}}), "the seat must be from 0 to 3");
    EXPECT_EQ(refusal(Settings{{"black", std::string(300, 'x')}}), "a name may have at most 200 bytes");
    EXPECT_TRUE(table.view() == before);
}

TEST(Modes, ClubGivesNoHintsButTheEstimateCanBeSwitchedOn) {
    Table table = Table().play("Bab Waa");
    EXPECT_EQ(table.view().hints, Hints());
    EXPECT_FALSE(table.view().estimate.has_value());
    EXPECT_TRUE(table.press(Settings{{"estimate", true}}).view().estimate.has_value());
}

TEST(Modes, TeachingShowsAtariLibertiesAndTheEstimate) {
    Table table = Table().press(Settings{{"mode", "teaching"}}).play("Bab Waa");
    EXPECT_EQ(sorted(table.view().hints.in_atari), "aa");
    EXPECT_EQ(sorted(table.view().hints.liberties), "ba");
    EXPECT_TRUE(table.view().estimate.has_value());
}

TEST(Modes, RecordOnlyGivesNoHelpAndStillRecords) {
    Table table =
        Table().press(Settings{{"mode", "record-only"}, {"estimate", true}}).play("Bab Waa").change("Bba", 10);
    EXPECT_EQ(table.prompt(), "none");
    EXPECT_FALSE(table.view().sound);
    EXPECT_FALSE(table.view().estimate.has_value());
    EXPECT_EQ(table.change("Bgg").alarms(), 0);
    EXPECT_EQ(table.change("Wcc").moves(), "Bab Waa Bba W- Bgg Wcc");
}

}  // namespace
}  // namespace kiroku::test
