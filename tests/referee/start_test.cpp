// How games begin.

#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

TEST(Starting, TheBoardIsEmptyAndBlackPlaysFirst) {
    Table table;
    EXPECT_EQ(table.view().phase, Phase::starting);
    EXPECT_EQ(table.view().turn, black);
    EXPECT_EQ(table.play("Bee").view().turn, white);
    EXPECT_EQ(table.record().setup, Board(9));
}

TEST(Starting, LotsOnTheBoardAreNoMoves) {
    for (const char* handful : {"Wcc Wdc Wdd", "Wcc Wdc Wdd Wec Wed Wcd Wde"}) {
        Table table;
        table.change(handful, 4).change("Bfg Bgg", 4).clear().play("Bee Wcc");
        EXPECT_EQ(table.moves(), "Bee Wcc");
        EXPECT_EQ(table.filed_games().size(), 0);
        EXPECT_THAT(table.variations(), IsEmpty());
        EXPECT_EQ(table.alarms(), 0);
    }
}

TEST(Starting, HandicapStonesPutDownOneByOneAreNoMoves) {
    Table table;
    table.play("Bgc Bcg Bgg Wcc Bee");
    EXPECT_EQ(sorted(table.record().setup.stones(black)), "cg gc gg");
    EXPECT_EQ(table.moves(), "Wcc Bee");
    EXPECT_EQ(table.record().terms.handicap, 3);
    EXPECT_EQ(komi(table.record().terms), 0.5);
    EXPECT_EQ(table.alarms(), 0);
}

TEST(Starting, AHandicapStoneThatIsSeenLateIsStillNoMove) {
    Table table;
    table.see_as("gg", {}).play("Bgc Bcg Bgg Wcc Bbb").reveal().play("Whh");
    EXPECT_EQ(sorted(table.record().setup.stones(black)), "cg gc gg");
    EXPECT_EQ(table.moves(), "Wcc Bbb Whh");
}

TEST(Starting, AStarPointThatIsPlayedAfterASpokenPassIsNoHandicapStone) {
    Table table;
    table.play("Bgc Bcg Wcc Bbb Bgg Whh");
    EXPECT_EQ(sorted(table.record().setup.stones(black)), "cg gc");
    EXPECT_EQ(table.moves(), "Wcc Bbb W- Bgg Whh");
}

TEST(Starting, HandicapStonesMayBePlacedFreely) {
    Table table(Board(9), {.terms = {.rules = rules::chinese, .handicap = 2}});
    EXPECT_THAT(table.view().handicap_spots, IsEmpty());
    EXPECT_EQ(table.play("Bbb").moves(), "");
    EXPECT_EQ(table.play("Bbd Wee").moves(), "Wee");
    EXPECT_EQ(table.record().terms.handicap, 2);
}

TEST(Starting, RanksGiveAHandicapAndShowWhereItGoes) {
    Table table(Board(19));
    table.press(Settings{{"black", "Strong"}, {"white", "Weak"}, {"black_rank", "2k"}, {"white_rank", "5k"}})
        .press(command::Pair{});
    EXPECT_EQ(table.record().terms.names, (PerColour<std::string>{"Weak", "Strong"}));
    EXPECT_EQ(table.view().handicap_spots, points_from("pd dp pp"));
    EXPECT_EQ(table.press(Settings{{"seat", 2}}).view().handicap_spots, points_from("dp pd dd"));
}

TEST(Starting, WithoutRanksLotsAreDrawn) {
    Table table;
    EXPECT_TRUE(table.press(command::Pair{}).view().pairing.value_or(Pairing()).by_lot);
    EXPECT_EQ(refusal_of([&] { return table.play("Bee").press(command::Pair{}); }),
              "colours are chosen before the first move");
}

TEST(Starting, AGameJoinedLateStartsFromItsPosition) {
    const Board position = board_from("X O . X\n. X O O", 9);
    Table table(position);
    table.play("Wgg Bee").press(edit::SetPrisoners{{4, 1}});
    EXPECT_EQ(table.record().setup, position);
    EXPECT_EQ(table.moves(), "Wgg Bee");
    EXPECT_EQ(table.view().prisoners, (PerColour<int>{4, 1}));
}

TEST(Starting, ASingleStoneInTheFirstPictureIsSetUpAndEitherColourMayFollow) {
    for (const char* move : {"Bgg", "Wgg"}) {
        Table table(board_from("X", 9));
        EXPECT_EQ(table.play(move).moves(), move);
        EXPECT_EQ(table.record().setup, board_from("X", 9));
    }
}

TEST(Starting, StonesHiddenInTheFirstPictureJoinTheSetUp) {
    const Board position = board_from("X O X O", 9);
    Sighting first = sighting_of(position);
    first[at("ca")] = first[at("da")] = Glimpse::unknown();
    Referee referee(Opening{.cadence = Cadence::snapshots});
    referee.take({Seconds(0), first});
    referee.take({Seconds(1), sighting_of(position)});
    EXPECT_EQ(referee.view().record.setup, position);
    EXPECT_THAT(referee.view().record.entries, IsEmpty());
}

TEST(Starting, ATeachersPositionIsTakenOnRequest) {
    Table table;
    table.change("Baa Bba Bca Bda Bea Bfa Wab Wbb").press(command::TakeBoard{}).play("Wcb");
    EXPECT_EQ(table.record().setup, board_from("X X X X X X\nO O", 9));
    EXPECT_EQ(table.moves(), "Wcb");
}

TEST(Starting, AnotherPairKeepsTheClubsRulesButNotTheNamesOrHandicap) {
    Table table(Board(9), {.terms = {.rules = rules::aga, .komi = 0.5, .handicap = 2, .names = {"First", "Second"}}});
    table.play("Bgc Bcg Wee Bcc Wgg Bec").press(command::Resign{}).clear().play("Bee");
    EXPECT_EQ(table.filed_games().size(), 1);
    EXPECT_EQ(table.record().terms, Terms{.rules = rules::aga});
    EXPECT_EQ(table.filed_games().at(0).record.terms.names.black, "First");
}

TEST(Starting, ABoardOfAnotherSizeStartsAnotherGame) {
    Referee referee(Opening{.cadence = Cadence::snapshots});
    referee.take({Seconds(0), sighting_of(Board(9))});
    referee.take({Seconds(1), sighting_of(board_from("X", 9))});
    referee.take({Seconds(2), sighting_of(Board(13))});
    if (const auto question = referee.question()) referee.take({Seconds(2), look_again(question->evidence)});
    EXPECT_EQ(Referee(referee.next().value_or(Opening())).view().board.size(), 13);
    EXPECT_EQ(text_of(referee.game().record.moves()), "Baa");
}

}  // namespace
}  // namespace kiroku::test
