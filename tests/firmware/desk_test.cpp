// A hall's director, from a file of pairings to its results.

#include "firmware/tournament/desk.hpp"

#include "engine/game/amend.hpp"
#include "tests/support/games.hpp"
#include "tests/support/games_folder.hpp"
#include "tests/support/pairing_files.hpp"

namespace kiroku::test {
namespace {

class TheDesk : public GamesFolder {
protected:
    TheDesk() { open().load({gotha_sample, "open.xml"}); }

    Desk& open() {
        desk = std::make_unique<Desk>(library, Settings{{"rules", "chinese"}},
                                      [this](const BrokerMessage& message) { sent[message.topic] = message.payload; });
        return *desk;
    }

    static Wall::Tile tile(const std::string& name, std::optional<SeatStatus> seats = SeatStatus(),
                           bool is_online = true) {
        return {.name = name,
                .is_online = is_online,
                .table = std::make_shared<WallTable>(WallTable{.seats = std::move(seats)})};
    }

    /// The one at table 10 of round 1.
    SheetRow row() { return desk->rows(1).at(1); }

    void collect(const Terms& terms, const std::string& result, const std::string& pairing,
                 const std::string& date = "") {
        Game game = game_with("Bcc Wgg");
        game.record.terms = terms;
        game = amend(game, edit::Details{.end = End{parse_result(result)}}, Author::page);
        library.collect({.uid = std::to_string(++games),
                         .edition = 1,
                         .dated = date,
                         .table = "Table 10",
                         .game = game,
                         .pairing = pairing});
    }

    std::string standing() {
        const SheetRow now = row();
        std::string text = now.result() + english(now.status);
        for (const Phrase& doubt : now.doubts) text += "; " + english(doubt);
        return text;
    }

    Seating sent_to(const std::string& table) { return parse_seating(sent.at("kiroku/tables/" + table + "/pairing")); }

    Library library{folder};
    std::map<std::string, std::string> sent;
    std::unique_ptr<Desk> desk;
    int games = 0;
};

TEST_F(TheDesk, SendsEachTableItsTermsUntilThereIsAResult) {
    desk->follow({tile("pi-10", SeatStatus(), false), tile("2"), tile("Table10b3")});
    EXPECT_THAT(sent, IsEmpty());
    desk->send(1, {{"time", "10m"}});
    const Terms terms = changed(Terms(), sent_to("pi-10").terms);
    EXPECT_EQ(terms, (Terms{.rules = rules::chinese,
                            .komi = 0.5,
                            .handicap = 4,
                            .names = {"Bo Ra O'Fuyu & Co", "Işık Van Natsu"},
                            .ranks = {"12k", "1d"},
                            .time = parse_time_control("10m"),
                            .event = "Winter Open",
                            .round = "1"}));
    EXPECT_EQ(sent.size(), 1);
    desk->enter(row().id, "W+F");
    desk->follow({tile("pi-10", SeatStatus(), false)});
    EXPECT_EQ(sent_to("pi-10"), Seating());
}

TEST_F(TheDesk, LeavesAnotherHallsPairingsAlone) {
    desk->follow({tile("10", SeatStatus{"other-hall"})});
    EXPECT_THAT(sent, IsEmpty());
    const std::string ours = row().id;
    desk->close();
    open().follow({tile("10", SeatStatus{ours})});
    EXPECT_EQ(sent_to("10"), Seating());
}

TEST_F(TheDesk, SaysWhyAResultIsMissing) {
    const auto with = [&](const std::vector<Wall::Tile>& tiles) {
        desk->follow(tiles);
        return standing();
    };
    EXPECT_EQ(with({tile("10")}), "Not sent to the table yet");
    desk->send(1, {});
    EXPECT_EQ(with({}), "No table in the hall has this number or name");
    EXPECT_EQ(with({tile("10"), tile("Board 10")}), "It could be 10 or Board 10; rename one");
    EXPECT_EQ(with({tile("10", SeatStatus(), false)}), "10 is offline");
    EXPECT_EQ(with({tile("10", SeatStatus(), false), tile("Board 10", std::nullopt)}),
              "That table's settings do not allow pairings");
    EXPECT_EQ(with({tile("10", SeatStatus{row().id, row().id})}), "The table is ready");
    collect(row().terms, "?", row().id);
    EXPECT_EQ(standing(), "The record names no winner");
}

TEST_F(TheDesk, GivesTheWinToThePersonWhenColoursWereSwapped) {
    Terms terms = row().terms;
    std::swap(terms.names.black, terms.names.white);
    terms.handicap = 0;
    terms.komi = 7.5;
    collect(terms, "B+3.5", row().id);
    EXPECT_EQ(standing(),
              "W+3.5; Played with the colours swapped; Played with a handicap of 0, not 4; Counted with a komi of 7.5, "
              "not 0.5");
    desk->enter(row().id, "B+T");
    EXPECT_EQ(standing(), "B+T");
    EXPECT_EQ(summary_of(stored(library, 1)).result, "W+T");
}

TEST_F(TheDesk, KeepsWhatWasEnteredOverARecordThatComesLater) {
    desk->enter(row().id, "Black");
    collect(row().terms, "W+R", row().id);
    open().load({gotha_sample, "open.xml"});
    EXPECT_EQ(standing(), "B; The record says W+R; to change it too, choose how the game was won");
    EXPECT_THAT(desk->filled_in_gotha(), HasSubstr("'RESULT_BLACKWINS'"));
    desk->enter(row().id, "");
    EXPECT_EQ(standing(), "W+R");
    EXPECT_THAT(refusal_of([&] { desk->enter(row().id, "maybe"); }), HasSubstr("must be like"));
}

TEST_F(TheDesk, TakesAGameByItsNamesAndRoundButNotAnOldOneOrARehearsal) {
    collect(row().terms, "W+R", row().id);
    desk->close();
    desk->load({gotha_sample});
    collect(row().terms, "W+T", "", "2026-01-01");
    EXPECT_EQ(row().result(), "");
    collect({.handicap = 4, .names = {"bo ra ofuyu & co", "Isik van Natsu"}, .round = "1"}, "B+R", "");
    EXPECT_EQ(standing(), "B+R");
}

TEST_F(TheDesk, OffersAGameThatWasPlayedWithoutItsPairing) {
    desk->follow({tile("Table 10")});
    desk->send(1, {});
    collect({.handicap = 4}, "W+R", "");
    EXPECT_EQ(row().result(), "");
    desk->adopt(row().id, row().stray.value_or(PlayedGame()).summary.id);
    EXPECT_EQ(standing(), "W+R");
    EXPECT_EQ(stored(library, 1).game.history.back().author, Author::director);
}

TEST_F(TheDesk, AnotherFileChangesNoTableUntilItIsSent) {
    desk->follow({tile("10")});
    desk->send(1, {});
    const Seating first = sent_to("10");
    EXPECT_THAT(refusal_of([&] { return desk->load({"nonsense"}); }), HasSubstr("headings"));
    EXPECT_TRUE(desk->has_sent(1));
    desk->load({.bytes = "Table,Black,White\n10,Kuro,Shiro\n", .round = 1, .may_drop = true});
    desk->follow({tile("10")});
    EXPECT_EQ(sent_to("10"), first);
    EXPECT_FALSE(desk->has_sent(1));
    EXPECT_THAT(desk->tournament().rounds(), ElementsAre(1, 2));
}

TEST_F(TheDesk, AFilesResultNeitherUndoesACorrectionNorOutlastsTheFile) {
    const Desk::Upload stale{replaced(gotha_sample, "'RESULT_UNKNOWN'", "'RESULT_BLACKWINS'")};
    desk->load(stale);
    open();
    EXPECT_EQ(standing(), "B");
    desk->load({gotha_sample});
    EXPECT_EQ(row().result(), "");
    desk->enter(row().id, "W");
    desk->load(stale);
    EXPECT_EQ(standing(), "W; The pairing file says B");
    desk->enter(row().id, "W");
    EXPECT_EQ(standing(), "W");
    EXPECT_THAT(desk->filled_in_gotha(), HasSubstr("'RESULT_WHITEWINS'"));
}

TEST_F(TheDesk, DoubtsAResultWhileItsGameIsInPlay) {
    desk->enter(row().id, "B");
    desk->follow({{.name = "10",
                   .table = std::make_shared<WallTable>(WallTable{.moves = 7, .seats = SeatStatus{"", row().id}})}});
    EXPECT_EQ(standing(), "B; In play: 7 moves");
}

TEST_F(TheDesk, AsksBeforeAFileDropsAResultOrAnEvent) {
    const auto refusal = [&](const std::string& bytes) { return refusal_of([&] { return desk->load({bytes}); }); };
    EXPECT_EQ(refusal("Black,White\nKuro,Shiro"),
              "it would drop 1 game with a result, such as Ann Aki against Zoë Groß in round 1");
    EXPECT_THAT(refusal(replaced(gotha_sample, "Winter", "Summer")), HasSubstr(R"(it is of "Summer Open")"));
    EXPECT_EQ(desk->rows(0).size(), 3);
}

TEST_F(TheDesk, TellsARoundThatIsPairedAgainFromTheNext) {
    desk->load({.bytes = "Black,White\nA,B\nC,D\nE,F\nG,H", .round = 3});
    desk->send(3, {});
    EXPECT_EQ(desk->load({"Black,White\nA,B\nC,D\nE,H\nG,F"}), 3);
    EXPECT_EQ(desk->load({"Black,White\nA,D\nC,B\nE,G\nH,F"}), 4);
    desk->remove(4);
    EXPECT_THAT(desk->tournament().rounds(), ElementsAre(1, 2, 3));
}

TEST_F(TheDesk, ItsCsvReadsBackAsTheSameRound) {
    desk->load({"Table,Black,White,Result\nA-1,=Kuro(),\"Shi\"\"ro, Jr\",W+F\n", "", "", 3});
    const std::string csv = results_csv(desk->rows(3));
    EXPECT_THAT(csv, HasSubstr(R"x("3","A-1","'=Kuro()","","Shi""ro, Jr","","0","7.5","W+F","Shi""ro, Jr",)x"));
    desk->close();
    desk->load({csv});
    EXPECT_EQ(results_csv(desk->rows(3)), csv);
}

TEST_F(TheDesk, ReadsTheFirstFormatOfItsFileAndSetsADamagedOneAside) {
    scratch.write("games/tournament.json",
                  R"({"hall":"h","uid":"u","after":0,"date":"2026-12-30","terms":{"komi":7.0},"size":9,
        "fixtures":[{"round":2,"table":"1","names":{"B":"Kuro","W":"Shiro"},"terms":{"handicap":0}}],"chosen":{"time":"5m"},
        "entered":[{"key":"h-13128a5980b722e5","value":"white_by_forfeit"}],"sent_round":2,"sent_after":0,
        "sent":[{"key":"1","value":{"id":"h-13128a5980b722e5","terms":{"black":"Kuro"}}}],"warnings":[],"gotha_name":"","gotha_encoding":""})");
    EXPECT_EQ(open().rows(2).at(0).result(), "W+F");
    EXPECT_EQ(notation(desk->terms().time), "5m");
    scratch.write("games/tournament.json", "{");
    EXPECT_THAT(open().rows(0), IsEmpty());
    EXPECT_EQ(scratch.read("games/tournament-damaged.json"), "{");
}

}  // namespace
}  // namespace kiroku::test
