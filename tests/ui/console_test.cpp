// Everything that a game needs, by the four buttons alone.

#include "tests/support/fingers.hpp"
#include "tests/support/matchers.hpp"
#include "ui/console/bell.hpp"
#include "ui/display/aim.hpp"

namespace kiroku::test {
namespace {

TEST(Buttons, PassUndoAndResign) {
    Fingers player(Table().play("Bcc Wgg"));
    EXPECT_EQ(player.choose({"Pass"}).table.moves(), "Bcc Wgg B-");
    EXPECT_EQ(player.choose({"Undo"}).table.moves(), "Bcc Wgg");
    EXPECT_EQ(player.choose({"Resign"}).table.result(), "");
    EXPECT_EQ(player.choose({"White resigns"}).table.result(), "B+R");
    EXPECT_EQ(player.choose({"New game"}).table.filed_games().size(), 1);
}

TEST(Buttons, LetAnIllegalStoneStand) {
    EXPECT_EQ(Fingers(Table().play("Bcc Wgg Wgc")).choose({"Let it stand"}).table.moves(), "Bcc Wgg B- Wgc");
}

TEST(Buttons, MarkDeadStonesAndAccept) {
    Fingers player(Table(board_from(finished_game)).play("B- W-"));
    player.choose({"Dead stones"});
    while (english(player.page().message.headline) != "B8 is dead") player.choose({"Next"});
    EXPECT_EQ(player.choose({"Mark alive", "Done", "Accept"}).table.result(), "W+14.5");
}

TEST(Buttons, AskBeforeTheyEndOrReopenAGame) {
    Fingers player(Table(Board(9), {.terms = {.time = parse_time_control("5s")}}).play("Bcc").wait(6));
    EXPECT_EQ(player.choose({"Lost on time"}).table.result(), "");
    EXPECT_EQ(player.choose({"Lost on time"}).table.result(), "B+T");
    EXPECT_EQ(player.choose({"Undo"}).table.result(), "B+T");
    EXPECT_EQ(player.choose({"Undo the result"}).table.result(), "");
    EXPECT_EQ(english(player.choose({"Menu", "This game", "Take the board as it is"}).page().message.detail),
              "If much differs, a new game starts");
}

TEST(Buttons, GoBackToAGameThatWasPutAwayByMistake) {
    Fingers player(Table().play("Bcc Wgg Bcg Wgc"));
    EXPECT_EQ(player.choose({"Menu", "New game", "New game"}).table.moves(), "");
    EXPECT_EQ(player.choose({"Undo", "Go back to the last game"}).table.moves(), "Bcc Wgg Bcg Wgc");
}

TEST(Buttons, PressedTwiceActOnce) {
    const auto after_two = [](ui::Button button) {
        Fingers player(Table().play("Bcc Wgg"));
        static_cast<void>(player.page());
        return player.press(button).press(button, Seconds(0.2)).table;
    };
    EXPECT_EQ(after_two(ui::Button::top_left).moves(), "Bcc Wgg B-");
    EXPECT_EQ(after_two(ui::Button::bottom_left).moves(), "Bcc");
    EXPECT_EQ(after_two(ui::Button::bottom_right).result(), "");
}

TEST(Buttons, PressedAsTheScreenChangesDoWhatTheOldLabelSaid) {
    Fingers player(Table(Board(9), {.terms = {.time = parse_time_control("5s")}}).play("Bcc"));
    while (english(player.page().labels.back()) == "Pause") player.table.wait(0.1);
    ASSERT_EQ(english(player.page().labels.back()), "Lost on time");
    EXPECT_TRUE(player.press(ui::Button::bottom_right, Seconds(0.2)).table.view().clock.value_or(Clock()).paused);
}

TEST(Buttons, SayWhoWon) {
    EXPECT_EQ(Fingers(Table().play("Bcc Wgg Bcg Wgc Bee").clear()).choose({"White won"}).table.result(), "W+R");
}

TEST(Buttons, SetTheGameUp) {
    Fingers player;
    player.choose({"This game", "Rules", "AGA", "Komi", "5.5", "Handicap", "3 stones", "Clock", "20m+10s", "Program",
                   "Plays White", "Its level", "4"});
    EXPECT_EQ(player.table.record().terms, (Terms{.rules = rules::aga,
                                                  .komi = 5.5,
                                                  .handicap = 3,
                                                  .time = parse_time_control("20m+10s"),
                                                  .opponent = white,
                                                  .level = 4}));
}

TEST(Buttons, SetTheTableUp) {
    Fingers player;
    player.choose({"Menu", "This table", "Mode", "Teaching", "Seat", "Upside down", "Sound"});
    EXPECT_EQ(player.table.view().preferences, (Preferences{.mode = Mode::teaching, .seat = 2, .sound = false}));
}

TEST(Buttons, DoNotOfferWhatIsLocked) {
    EXPECT_THROW(Fingers(Table(), {.locked = true}).choose({"This game", "Komi"}), std::runtime_error);
    EXPECT_NO_THROW(Fingers(Table(), {.locked = true}).choose({"This game", "Handicap"}));
}

TEST(Buttons, SayWhyACommandWasRefused) {
    Table table = Table().play("Bcc Wgg Bcg Wgc Bee").press(edit::RelocateMove{MoveNumber{1}, at("aa")});
    Fingers player(table.press(edit::RelocateMove{MoveNumber{2}, at("ii")}));
    EXPECT_EQ(english(player.choose({"Let it stand"}).page().message.detail), "too much differs; put the stones back");
}

TEST(Buttons, SetTheNextGameUpOnceTheBoardIsCleared) {
    Fingers player(Table().play("Bcc Wgg Bcg Wgc Bee").press(command::Resign{}).clear());
    player.choose({"Menu", "Next game", "Komi", "0.5", "Handicap", "2 stones"});
    EXPECT_EQ(player.table.record().terms, Terms());
    EXPECT_EQ(player.table.view().next, (Terms{.komi = 0.5, .handicap = 2}));
}

TEST(Buttons, SayThatTheGameOnTheTableIsDeleted) {
    Fingers player(Table().play("Bcc").press(edit::Details{.deleted = true}));
    EXPECT_EQ(english(player.page().message.headline), "This game is deleted");
}

TEST(Buttons, AMenuMakesWayForTheNextMove) {
    Fingers player(Table().play("Bcc"));
    player.choose({"Menu"}).table.play("Wgg");
    EXPECT_TRUE(std::holds_alternative<ui::TableBody>(player.page().body));
}

TEST(Buttons, BringBackTheCodeOfAnOldGameAndOnlyPhoneControlHasTheKey) {
    const ui::DeviceStatus device{.address = "http://table",
                                  .key = "se&cret",
                                  .hotspot = {{"a;b", "pass:word"}},
                                  .last_games = {{GameId{7}, {"Kuro", "Shiro"}}}};
    const auto code = [&](std::initializer_list<std::string_view> way) {
        return std::get<ui::CodeBody>(Fingers(Table(), device).choose(way).page().body).code;
    };
    EXPECT_EQ(code({"Menu", "Last games", "7 · Kuro – Shiro"}), "http://table/games/7");
    EXPECT_EQ(code({"Menu", "Phone control"}), "http://table/#key=se%26cret");
    EXPECT_EQ(code({"Menu", "Join the Wi-Fi"}), R"(WIFI:T:WPA;S:a\;b;P:pass\:word;;)");
}

TEST(Aiming, SaysWhichWayToMoveTheCamera) {
    const auto advice = [](double left, double top, double side) {
        return english(ui::judge_aim({std::make_shared<ui::Bitmap>(4, 3),
                                      {{left, top}, {left + side, top}, {left + side, top + side}, {left, top + side}}})
                           .message.headline);
    };
    EXPECT_EQ(advice(0.2, 0.2, 0.6), "Well aimed");
    EXPECT_EQ(advice(-0.1, 0.2, 0.6), "Aim further left");
    EXPECT_EQ(advice(0.5, 0.5, 0.6), "Aim further down and right");
    EXPECT_EQ(advice(-0.1, -0.1, 1.2), "Raise the camera");
    EXPECT_EQ(advice(0.4, 0.4, 0.2), "Lower the camera");
}

/// How many tunes are played while a table is left alone.
int tunes_in(Table table, int seconds) {
    ui::Bell bell;
    int tunes = 0;
    for (int tenth = 0; tenth < 10 * seconds; ++tenth) {
        tunes += bell.listen(table.wait(0.1).view(), table.now()).empty() ? 0 : 1;
    }
    return tunes;
}

TEST(Bell, IsSilentForAMoveAndSoundsOnceForAnAlarm) {
    EXPECT_EQ(tunes_in(Table().play("Bcc Wgg"), 10), 0);
    EXPECT_EQ(tunes_in(Table().play("Bcc Wgg Bcg Bgc"), 10), 1);
    EXPECT_EQ(tunes_in(Table().press(Settings{{"sound", false}}).play("Bcc Wgg Bcg Bgc"), 10), 0);
}

TEST(Bell, TicksOnceForEachMoveIfAskedTo) {
    for (const bool ticks : {false, true}) {
        Table table = Table().press(Settings{{"tick", ticks}}).play("Bcc");
        ui::Bell bell;
        EXPECT_THAT(bell.listen(table.view(), table.now()), IsEmpty());
        EXPECT_EQ(bell.listen(table.play("Wgg").view(), table.now()).size(), ticks ? 1 : 0);
        EXPECT_THAT(bell.listen(table.change("gg").view(), table.now()), IsEmpty());
    }
}

TEST(Bell, CountsDownToAFallenFlag) {
    EXPECT_EQ(tunes_in(Table(Board(9), {.terms = {.time = parse_time_control("20s")}}).play("Bcc"), 30), 1 + 5 + 1);
}

}  // namespace
}  // namespace kiroku::test
