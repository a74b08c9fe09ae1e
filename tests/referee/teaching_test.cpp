// What the table tells beginners, where the rule guides would have a teacher speak up.

#include "engine/sgf/writer.hpp"
#include "firmware/json/table.hpp"
#include "tests/support/fingers.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/matchers.hpp"

namespace kiroku::test {
namespace {

Table with_ranks(const char* first, const char* second) {
    return Table(Board(19)).press(Settings{{"black_rank", first}, {"white_rank", second}}).press(command::Pair{});
}

TEST(Teaching, RemarksOnWhiteStartingAndRecordsIt) {
    Table table = Table().play("Wcc");
    EXPECT_EQ(said_by(table.view()), "Black to play / White began, but Black should play first");
    EXPECT_EQ(said_by(table.play("Bgg").view()), "White to play / ");
    EXPECT_EQ(table.moves(), "Wcc Bgg");
    EXPECT_EQ(Table().press(Settings{{"mode", "record-only"}}).play("Wcc").view().oddity, std::nullopt);
}

TEST(Teaching, RemarksOnBlackStartingAfterAHandicap) {
    Table table = Table().press(Settings{{"handicap", 2}}).play("Bgc Bcg");
    EXPECT_EQ(table.view().oddity, std::nullopt);
    EXPECT_THAT(said_by(table.play("Bdd").view()), EndsWith("After the handicap, White should play first"));
    Board stones(9);
    stones.set(points_from("gc cg"), black);
    EXPECT_EQ(Table(stones).play("Bdd").view().oddity, Oddity::black_after_handicap);
    EXPECT_EQ(Table().play("Bgc Bcg Bgg").view().oddity, std::nullopt);
}

TEST(Teaching, RemarksOnAMoveAfterTwoPassesOnlyWhereTheyAreFinal) {
    const auto after_passes = [](const Rules& set) { return nearly_over("", set).play("B- W-"); };
    EXPECT_EQ(after_passes(rules::mindlounge).view().oddity, std::nullopt);
    EXPECT_THAT(said_by(after_passes(rules::mindlounge).play("Bab").view()), EndsWith("two passes end the game"));
    EXPECT_THAT(said_by(after_passes(rules::mindlounge).play("Bai").view()), EndsWith("two passes end the game"));
    EXPECT_EQ(after_passes(rules::japanese).press(command::Resume{}).play("Bab").view().oddity, std::nullopt);
}

TEST(Teaching, AsksWhoWantsToPlayOnAndLetsTheOtherStart) {
    const Fingers players(nearly_over("").play("B- W-"));
    EXPECT_EQ(Fingers(players).choose({"Play on", "Black asks"}).table.view().turn, white);
    EXPECT_EQ(Fingers(players).choose({"Play on", "White asks"}).table.view().turn, black);
}

TEST(Teaching, StonesPlayedSinceThePassesHaveSettledWhoStarts) {
    const Table disputed = nearly_over("").play("B- W- Bab Wba");
    EXPECT_EQ(Fingers(disputed).choose({"Play on"}).table.moves(), "B- W- Bab Wba");
    EXPECT_EQ(Table(disputed).press(command::Resume{black}).moves(), "B- W- Bab Wba");
}

TEST(Teaching, SaysWhoTakesBlackAndWhyTheKomiIsHalfAPoint) {
    EXPECT_EQ(said_by(with_ranks("7k", "8k").view()), "Black: the 8k player / No komi: the 0.5 only prevents a draw");
    EXPECT_EQ(said_by(with_ranks("初段", "3級").view()), "Black: the 3級 player / Black places 3 stones");
    EXPECT_THAT(said_by(with_ranks("2단", "2d").view()), EndsWith("Drawn by lot"));
}

TEST(Teaching, CountsEachColoursStonesInAtariApart) {
    Table table = Table().press(Settings{{"mode", "teaching"}}).play("Baa Wba");
    EXPECT_THAT(said_by(table.view()), EndsWith("Atari: 1 black stone"));
    EXPECT_THAT(said_by(table.play("Bbb Wca Bcb").view()), EndsWith("Stones in atari: Black 1, White 2"));
}

TEST(Teaching, AProgramDoesNotTakeAPersonsName) {
    const Table named = Table().press(Settings{{"black", "Ann"}, {"black_rank", "9k"}});
    Table table =
        Table(named).press(Settings{{"opponent", "B"}}).press(command::ProgramAnswer{"Robot", move_from("Bcc")});
    EXPECT_EQ(table.record().terms.names, (PerColour<std::string>{"Robot", "Ann"}));
    EXPECT_EQ(table.record().terms.ranks, (PerColour<std::string>{"", "9k"}));
    table = Table(named).press(Settings{{"white", "Bo"}, {"opponent", "W"}});
    EXPECT_EQ(table.record().terms.names, (PerColour<std::string>{"Ann", ""}));
    table.press(command::NextGame{{{"white", "Cy"}}}).press(command::NextGame{{{"opponent", "W"}}});
    EXPECT_EQ(table.view().next.names, (PerColour<std::string>{"Cy", ""}));
}

TEST(FirstCapture, ToThreeStonesEndsAtTheThirdAndIsSavedAsSuch) {
    Fingers players;
    players.choose({"This game", "First capture", "Capture to win", "3 stones"});
    Table table = players.table.play("Bab Waa Bba Wii Bhi Wee Bih").cut_power().wait(1);
    EXPECT_EQ(table.play("Wia Bha Wff").result(), "");
    EXPECT_THAT(said_by(table.play("Bib").view()), HasSubstr("Black wins by capturing"));
    EXPECT_EQ(json_of(table.view(), {}, 0, {})["won_by_capture"], true);
    const std::string text = sgf::write(table.record(), "");
    EXPECT_THAT(text, HasSubstr("the first to capture 3 stones wins. Black wins by capturing.]"));
    EXPECT_EQ(imported(text).result, table.record().result);
}

}  // namespace
}  // namespace kiroku::test
