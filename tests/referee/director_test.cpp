// A tournament's table: what players may do, and what the director leaves in the history.

#include "engine/referee/roles.hpp"
#include "firmware/json/game.hpp"
#include "firmware/json/table.hpp"
#include "firmware/store/codec/rows.hpp"
#include "tests/support/fingers.hpp"
#include "tests/support/matchers.hpp"
#include "ui/console/menus.hpp"

namespace kiroku::test {
namespace {

Table on_the_clock(std::string_view control) {
    return Table(Board(9), {.terms = {.time = parse_time_control(control)}});
}

std::vector<std::string> history_told(const Game& game) {
    const Json object = json_of(codec::decode_game(codec::encode({.id = GameId{1}, .uid = "u", .game = game})).game);
    std::vector<std::string> lines;
    for (const Json& change : object["history"]) {
        lines.push_back(change["by"].get<std::string>() + ": " + change["text"].get<std::string>());
    }
    return lines;
}

std::string offered_to_players(const Table& table) {
    std::string labels;
    for (const ui::Action& action : ui::actions_for(table.view(), Role::player)) labels += english(action.label) + "; ";
    return labels;
}

Table& rule_on(Table& table) {
    table.press(command::AdjustClock{white, Seconds(60)}).press(command::AdjustClock{black, Seconds(-1)});
    table.press(command::PauseClock{true}).press(command::PauseClock{true}).press(command::PauseClock{false});
    return table.press(command::Undo{}).change("gg").change("Bgc", 6).press(command::LetStand{});
}

TEST(Director, LeavesEachRulingInTheHistory) {
    Table table = on_the_clock("30m").play("Bee Wdg Bcc Wgg").as(Author::director);
    EXPECT_THAT(history_told(rule_on(table).press(command::NewGame{}).filed_games().at(0)),
                ElementsAre("director: Gave 60 seconds to White", "director: Took 1 second from Black",
                            "director: Paused the clock", "director: Started the clock", "director: Took back move 4",
                            "director: Let move 5 stand", "director: Put the game away"));
}

TEST(Director, AClubsOwnButtonsLeaveNoRulings) {
    Table table = on_the_clock("30m").play("Bee Wdg Bcc Wgg");
    EXPECT_THAT(history_told(rule_on(table).game()), IsEmpty());
}

TEST(Director, UndoesAnEditFromBeforeARuling) {
    Table table = on_the_clock("30m").play("Bcc").as(Author::director);
    table.press(Settings{{"komi", 0.5}}).press(command::AdjustClock{white, Seconds(60)}).press(edit::UndoEdit{});
    EXPECT_EQ(komi(table.record().terms), 6.5);
    EXPECT_EQ(komi(table.press(command::PauseClock{}).press(edit::RedoEdit{}).record().terms), 0.5);
}

TEST(Players, AreOfferedOnlyWhatIsTheirs) {
    Table table = on_the_clock("10s");
    EXPECT_EQ(offered_to_players(table), "");
    EXPECT_EQ(offered_to_players(table.play("Bcc")), "Pass; Black resigns; White resigns; ");
    EXPECT_EQ(offered_to_players(table.wait(12)), "Lost on time; Pass; Black resigns; White resigns; ");
    EXPECT_EQ(offered_to_players(table.press(command::Resign{})), "New game; ");
    EXPECT_EQ(offered_to_players(Table(board_from(finished_game)).play("B- W-")),
              "Accept; Play on; Black resigns; White resigns; ");
}

TEST(Players, MayClaimOnlyTheFlagThatHasFallen) {
    const Table table = on_the_clock("10s").play("Bcc").wait(12);
    const auto may_claim = [&](const Result& result) {
        return may_order(Role::player, command::SetResult{result}, table.view());
    };
    EXPECT_TRUE(may_claim({Result::Kind::time, black}));
    EXPECT_FALSE(may_claim({Result::Kind::time, white}));
    EXPECT_FALSE(may_claim({Result::Kind::forfeit, black}));
}

TEST(Players, SayWhoWonOnlyOnce) {
    Table table = Table().play("Bcc Wgg Bcg Wgc Bee Wec Bge Wce Beg Wdd Bff Wbb").clear();
    EXPECT_TRUE(may_order(Role::player, command::Resign{black}, table.view()));
    EXPECT_FALSE(may_order(Role::player, command::Resign{white}, table.press(command::Resign{black}).view()));
}

TEST(Players, GetTheirPromptsAndTheLastPositionButNotTheGame) {
    const auto seen = [](const Table& table, Role role) { return json_of(table.view(), GameId{1}, 1, {}, {role}); };
    const Table capture =
        Table(Board(9), {.preferences = {.mode = Mode::teaching}}).play("Bab Waa Bgg Wbb").change("Bba");
    EXPECT_EQ(seen(capture, Role::player)["prompt"]["points"], Json({"aa"}));
    for (const char* secret : {"\"ba\"", "X", "lead"}) {
        EXPECT_THAT(seen(capture, Role::director).dump(), HasSubstr(secret));
        EXPECT_THAT(seen(capture, Role::player).dump(), Not(HasSubstr(secret)));
    }
    EXPECT_THAT(seen(capture, Role::guest).dump(), Not(HasSubstr("\"aa\"")));

    Table ending = Table(board_from(finished_game)).play("B- W-");
    EXPECT_EQ(seen(ending, Role::player)["rows"], seen(ending, Role::director)["rows"]);
    EXPECT_FALSE(seen(ending, Role::guest).contains("count"));
    EXPECT_TRUE(seen(ending.press(command::Accept{}), Role::guest).contains("count"));
}

TEST(Players, FindNoMenuForTheTerms) {
    const Table table = on_the_clock("30m");
    const ui::DeviceStatus device{.role = Role::player};
    const auto labels = [&](ui::Screen screen) {
        std::string all;
        const ui::Menu menu = ui::menu_at({screen}, {table.view(), device, {}}).value_or(ui::Menu());
        for (const ui::Menu::Item& item : menu.items) all += english(item.binding.label) + "; ";
        return all;
    };
    EXPECT_THAT(labels(ui::Screen::menu), testing::StartsWith("This table; "));
    EXPECT_EQ(labels(ui::Screen::table_settings), "Seat; Sound; Tick at each move; Language; ");
    for (const Phrase& label : ui::Console().page({table.view(), device, {}}).labels) {
        EXPECT_THAT(english(label), testing::AnyOf("", "Menu"));
    }
}

}  // namespace
}  // namespace kiroku::test
