// A hall's library and wall, and what a table repeats to them.

#include "engine/game/amend.hpp"
#include "firmware/hall/delivery.hpp"
#include "firmware/hall/reporter.hpp"
#include "firmware/hall/wall.hpp"
#include "firmware/system/process.hpp"
#include "tests/support/games.hpp"
#include "tests/support/games_folder.hpp"
#include "tests/support/rig.hpp"

namespace kiroku::test {
namespace {

Edit result_given(const char* result) {
    return edit::Details{.end = End{parse_result(result)}};
}

class AHallsLibrary : public GamesFolder {
protected:
    AHallsLibrary() { at_the_table(result_given("B+R")); }

    void at_the_table(const Edit& edit) {
        played.game = amend(played.game, edit, Author::director);
        ++played.edition;
        library.collect(parse_delivery(delivery_of(played, true)));
    }

    void in_the_hall(const Edit& edit) { library.amend(GameId{1}, edit, Author::director); }

    std::string collected() {
        const StoredGame game = stored(library, 1);
        return game.game.record.terms.names.black + ' ' + text_of(game.game.record.moves()) + ' ' +
               summary_of(game).result + (game.game.deleted ? " deleted" : "");
    }

    Library library{folder};
    StoredGame played{
        .id = GameId{9}, .uid = "u", .game = game_with("Bcc Wgg Bcg Wgc", {.names = {"Ann", ""}, .round = "2"})};
};

TEST_F(AHallsLibrary, KeepsItsOwnEditsWhenATableSendsTheGameAgain) {
    in_the_hall(result_given("W+T"));
    in_the_hall(edit::RelocateMove{MoveNumber{1}, at("aa")});
    at_the_table(edit::Details{{{"black", "Anne"}}});
    EXPECT_EQ(collected(), "Anne Baa Wgg Bcg Wgc W+T");
    in_the_hall(edit::UndoEdit{});
    in_the_hall(edit::UndoEdit{});
    EXPECT_EQ(collected(), "Anne Bcc Wgg Bcg Wgc B+R");
    EXPECT_THAT(refusal_of([&] { in_the_hall(edit::UndoEdit{}); }), HasSubstr("to undo"));
}

TEST_F(AHallsLibrary, DoesNotMakeTheSameCorrectionTwice) {
    in_the_hall(edit::DeleteMove{MoveNumber{1}});
    at_the_table(edit::DeleteMove{MoveNumber{1}});
    EXPECT_EQ(stored(library, 1).game.record.moves(), played.game.record.moves());
}

TEST_F(AHallsLibrary, DropsItsResultForAGameThatWasPlayedOn) {
    in_the_hall(result_given("W+T"));
    library.withdraw("u", played.edition);
    EXPECT_THAT(collected(), EndsWith("W+T"));
    library.withdraw("u", played.edition + 1);
    EXPECT_THAT(collected(), EndsWith("deleted"));
    at_the_table(edit::InsertMove{MoveNumber{5}, {black, at("ee")}});
    EXPECT_EQ(collected(), "Ann Bcc Wgg Bcg Wgc Bee B+R");
}

TEST_F(AHallsLibrary, IsSearchedByRound) {
    EXPECT_EQ(library.search({.round = "2"}).size(), 1);
    in_the_hall(edit::Details{{{"round", R"(Semi "final" 二)"}}});
    EXPECT_EQ(library.search({.round = "2"}).size(), 0);
    EXPECT_EQ(library.search({.round = R"(Semi "final" 二)"}).size(), 1);
}

TEST(TheWall, TellsTwoTablesOfOneNameFromOneThatRestarts) {
    Wall wall;
    const auto hear = [&](const std::string& sender, double time) {
        wall.update("pi", std::make_shared<WallTable>(WallTable{.fields = Json::object(), .sender = sender}),
                    Seconds(time));
    };
    const auto shown = [&] {
        std::string text;
        for (const Wall::Tile& tile : wall.tiles()) {
            text += tile.title() + '=' + tile.table->sender + (tile.is_online ? "" : " offline") +
                    (tile.shares_name ? "! " : " ");
        }
        return text;
    };
    hear("a", 0);
    hear("b", 1);
    EXPECT_EQ(shown(), "pi=b ");
    hear("a", 10);
    EXPECT_EQ(shown(), "pi=b! pi (2)=a! ");
    wall.set_online("pi", false, Seconds(11));
    wall.set_online("pi", true, Seconds(11));
    hear("a", 11);
    EXPECT_EQ(shown(), "pi=b offline! pi (2)=a! ");
    EXPECT_THAT(wall.drop_silent_twins(Seconds(35)).front(), HasSubstr(R"x("table":"pi (2)","removed":true)x"));
    EXPECT_EQ(shown(), "pi=a ");
}

TEST(ATablesReporter, KeepsSayingThatItIsOnline) {
    const Scratch scratch;
    const std::string socket = scratch / "socket";
    scratch.write("broker.conf", "user root\nallow_anonymous true\nlistener 0 " + socket + '\n');
    const Process broker({"/usr/sbin/mosquitto", "-c", scratch / "broker.conf"});
    wait_until([&] { return std::filesystem::exists(socket); }, "the broker");

    Library library(scratch / "games");
    const Reporter reporter(
        {BrokerAddress{socket, 0}}, library,
        {.name = "T", .state = [] { return Reporter::State{"{}"}; }, .games = [] { return std::vector<Summary>(); }},
        Seconds(0.05));
    EXPECT_EQ(scratch.run("mosquitto_sub --unix socket -t kiroku/tables/T/online -C 3 -W 60").out,
              "true\ntrue\ntrue\n");
}

}  // namespace
}  // namespace kiroku::test
