// The stored formats: that each version opens, and that all that is written can be read.

#include "engine/game/amend.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/export/replay.hpp"
#include "firmware/store/codec/rows.hpp"
#include "tests/support/games.hpp"
#include "tests/support/games_folder.hpp"
#include "tests/support/released_stores.hpp"

namespace kiroku::test {
namespace {

using Formats = GamesFolder;

TEST_F(Formats, VersionOneOpens) {
    write_version_one(folder);
    RecordedTable table(folder);
    const TableView& view = table.sitting.view();
    EXPECT_EQ(players(table.library), "Kuro;");
    EXPECT_EQ(view.preferences, (Preferences{.mode = Mode::teaching, .seat = 2, .sound = false}));
    EXPECT_EQ(view.record, stored(table.library, 1).game.record);
    EXPECT_THAT(
        exported(stored(table.library, 1), sgf_format),
        testing::EndsWith("SZ[9]KM[0.5]RU[AGA]HA[2]PB[Kuro]PW[Shiro]DT[2026-03-14]EV[Open]RO[2]TM[60]OT[3x10 byo-yomi]"
                          "RE[B+T]BR[5k]AB[gc][cg]KIROKUPRISONERSB[1]WR[1d]PL[W]\n;W[cc]WL[60]"
                          "C[Order guessed: the camera saw several stones at once.]"
                          "\n(;B[]C[Pass inferred: the other player moved twice.];W[gg])\n(;B[ee]))\n"));
}

TEST_F(Formats, VersionOneIsReadAsItStandsAndCopiedBeforeItIsUpgraded) {
    write_version_one(folder);
    const auto version = [&](const char* name) {
        return sqlite::Database(folder / name, sqlite::Access::read).whole("PRAGMA user_version");
    };
    const auto export_it = [&] { return scratch.run("kiroku export 1 --data-dir games -o 1.sgf && cat 1.sgf").out; };
    const std::string before = export_it();
    EXPECT_THAT(before, HasSubstr("RE[B+T]"));
    EXPECT_EQ(version("games.db"), 1);
    static_cast<void>(Library(folder));
    EXPECT_EQ(version("games.db"), 2);
    EXPECT_EQ(export_it(), before);
    EXPECT_EQ(version("games-v1.db"), 1);
    EXPECT_EQ(GameFile(folder / "games-v1.db", GameFile::Use::read).summaries().size(), 1);
}

TEST_F(Formats, AnUpgradeThatKeepsFailingMakesOneCopyAndReplacesNoOther) {
    write_version_one(folder, "UPDATE games SET json = replace(json, 'Kuro', 'Earlier')");
    static_cast<void>(Library(folder));
    scratch.prepare("rm games/games.db*");
    write_version_one(folder, "CREATE TRIGGER refuse BEFORE INSERT ON games BEGIN SELECT RAISE(ABORT, 'no'); END");
    RecordedTable table(folder);
    table.press(command::NewGame{}).play_game("New");
    EXPECT_THAT(english(table.library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(scratch.run("cd games && LC_ALL=C ls games-v1*.db").out, "games-v1-earlier.db\ngames-v1.db\n");
    const auto black_in = [&](const char* name) {
        const GameFile copy(folder / name, GameFile::Use::read);
        return copy.find(GameId{1}).value_or(StoredGame()).game.record.terms.names.black;
    };
    EXPECT_EQ(black_in("games-v1.db"), "Kuro");
    EXPECT_EQ(black_in("games-v1-earlier.db"), "Earlier");
}

TEST_F(Formats, WhatWasDoneAfterGoingBackToVersionOneOutlastsASecondUpgrade) {
    write_version_one(folder);
    {
        RecordedTable table(folder);
        table.press(Settings{{"black", "Renamed"}}).press(command::NewGame{}).play_game("Between");
        table.library.tidy(Library::Chores::all);
    }
    scratch.prepare("rm games/games.db* && mv games/games-v1.db games/games.db");
    run_sql("UPDATE games SET json = replace(json, 'Kuro', 'Mended')");
    for (int start = 0; start < 2; ++start) {
        Library library(folder);
        EXPECT_EQ(players(library), "Between;Mended;");
        EXPECT_THAT(english(library.warning()), Not(HasSubstr("damaged")));
        library.tidy(Library::Chores::all);
    }
}

TEST_F(Formats, VersionOnesTinyMarginIsReadAndItsBadRowIsSetAside) {
    write_version_one(
        folder, R"(UPDATE games SET json = replace(json, 'B+T', 'W+1e-05'); INSERT INTO games VALUES (7, 'junk'))");
    Library library(folder);
    EXPECT_THAT(sgf_collection(library, {}), HasSubstr("RE[W+0.00001]"));
    EXPECT_EQ(library.save({}, {library.begin_game("")}, {}), GameId{8});
}

TEST_F(Formats, AGameThatVersionOneCountedKeepsItsDeadStones) {
    write_version_one(
        folder,
        R"(DELETE FROM state; UPDATE games SET json = replace(replace(json, 'B+T', 'B+9'), '"territory":{"B":[]', '"territory":{"B":["cc","gg"]'))");
    Library library(folder);
    EXPECT_EQ(sorted(stored(library, 1).game.decided.dead.value_or(Points())), "cc gg");
    library.amend(GameId{1}, edit::Details{{{"komi", 10}}}, Author::page);
    EXPECT_EQ(stored(library, 1).game.record.result, Result::from_lead(70));
}

TEST_F(Formats, AGameOfVersionOneIsMendedExportedAndPutBackAsItWas) {
    write_version_one(folder, "DELETE FROM state");
    Library library(folder);
    const auto sgf = [&] { return exported(stored(library, 1), sgf_format); };
    const std::string before = sgf();
    library.amend(GameId{1}, edit::InsertMove{MoveNumber{2}, move_from("Bdd")}, Author::page);
    EXPECT_THAT(sgf(), HasSubstr(";B[dd];W[gg]"));
    library.amend(GameId{1}, edit::UndoEdit{}, Author::page);
    EXPECT_EQ(sgf(), before);
}

TEST_F(Formats, VersionTwoOpensAndItsLogStillReplays) {
    write_version_two(folder);
    RecordedTable table(folder);
    const StoredGame game = stored(table.library, 1);
    EXPECT_EQ(text_of(game.game.record.moves()), "Bdc Wgg Bcg");
    EXPECT_EQ(table.sitting.view().record, game.game.record);
    constexpr std::size_t before_this_start = 554;
    EXPECT_EQ(replay_log(log_of(folder, game).substr(0, before_this_start)).record, game.game.record);
    EXPECT_EQ(text_of(table.press(edit::UndoEdit{}).sitting.view().record.moves()), "Bcc Wgg Bcg");
}

TEST(SavedTables, AValueForTheNextGameThatIsNowRefusedCostsNothingElse) {
    SavedTable table;
    table.state.handover.for_next = {{"time", "1 30m"}, {"black", "Kuro"}};
    Game game;
    EXPECT_EQ(codec::decode_table(codec::encode(table), game).state.handover.for_next, (Settings{{"black", "Kuro"}}));
}

TEST(StoredGames, ComeBackExactlyAfterAnyEdits) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Dice dice(seed);
        StoredGame stored{
            .id = GameId{1}, .uid = "u", .dated = "2031-01-02", .game = game_with("Bcc Wgg Bcg Wgc Bab Waa Bba")};
        stored.game.judged.dead = Points();
        for (int step = 0; step < 15; ++step) {
            static_cast<void>(refusal_of(
                [&] { return stored.game = amend(stored.game, random_edit(stored.game.record, dice), Author::page); }));
            ASSERT_TRUE(codec::decode_game(codec::encode(stored)) == stored) << codec::encode(stored);
        }
    }
}

TEST(StoredGames, AnyOneByteChangedIsReadOrRefused) {
    const std::string text = codec::encode(
        StoredGame{.id = GameId{1},
                   .uid = "u",
                   .game = amend(game_with("Bcc Wgg Bee"), edit::DeleteMove{MoveNumber{3}}, Author::page)});
    int refused = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        for (const char byte : {'z', '9', '"', '\xff'}) {
            std::string changed = text;
            changed[i] = byte;
            const auto use = [&] {
                return exported({.game = amend(codec::decode_game(changed).game, edit::UndoEdit{}, Author::page)},
                                sgf_format);
            };
            refused += refusal_of(use) != "accepted" ? 1 : 0;
        }
    }
    EXPECT_GT(refused, std::ssize(text));
}

}  // namespace
}  // namespace kiroku::test
