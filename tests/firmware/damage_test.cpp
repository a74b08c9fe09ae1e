// Cards that are full, missing or damaged.

#include <csignal>

#include <fmt/format.h>
#include <sys/resource.h>

#include "firmware/export/exports.hpp"
#include "tests/support/games_folder.hpp"
#include "tests/support/released_stores.hpp"
#include "tests/support/rig.hpp"

namespace kiroku::test {
namespace {

class Damage : public GamesFolder {
protected:
    void garble(const std::string& name, std::size_t from, std::size_t count) const {
        scratch.write(name, scratch.read(name).replace(from, count, count, '\xa5'));
    }

    void lose_backup() const { ASSERT_TRUE(std::filesystem::remove(folder / "games-backup.db")); }
};

/// While it lives, no file can grow.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit none{0, usual_.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &none);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::cerr.clear();
    }

private:
    rlimit usual_{};
};

TEST_F(Damage, WhatAFullCardRefusesIsKeptAndSavedLater) {
    RecordedTable table(folder);
    table.play_game("Saved");
    {
        const FullDisk full;
        table.play_game("Waiting");
    }
    EXPECT_THAT(english(table.library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(players(table.library), "Waiting;Saved;");
    table.library.tidy();
    EXPECT_EQ(table.library.warning(), Phrase());
    EXPECT_EQ(matching(GameFile(GameFile::in(folder), GameFile::Use::read).summaries(), {}).size(), 2);
}

TEST_F(Damage, PlayGoesOnWhereNoFolderCanBeMade) {
    scratch.write("file", "");
    RecordedTable table(scratch / "file/games");
    EXPECT_THAT(english(table.play_game("Homeless").library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(players(table.library), "Homeless;");
}

TEST_F(Damage, ADatabaseThatCannotBeReadAtTheStartIsTriedAgainAndNoGameReplacesAnother) {
    stock({"Old", "Older"});
    scratch.prepare("mv games away && touch games");
    RecordedTable table(folder);
    table.play_game("New").press(Settings{{"black", "Playing"}}).play("Bee");
    scratch.prepare("rm games && mv away games");
    wait_until(
        [&] {
            table.library.tidy();
            return table.library.warning().empty();
        },
        "another try");
    table.play("Wcc");
    EXPECT_EQ(players(table.library), "Playing;New;Older;Old;");
    EXPECT_EQ(stored(table.library, number_of(table.recorder.game())).game, table.sitting.referee().game());
}

TEST_F(Damage, AFolderThatIsDeletedIsMadeAgainWithEveryGame) {
    {
        RecordedTable table(folder);
        table.play_game("Before");
        std::filesystem::remove_all(folder);
        table.play_game("After");
    }
    Library library(folder);
    EXPECT_EQ(players(library), "After;Before;");
}

TEST_F(Damage, AFiledGameIsInTheMainFileAlone) {
    stock({"One", "Two", "Three"});
    scratch.prepare("mkdir copy && cp games/games.db copy");
    Library library(scratch / "copy");
    EXPECT_EQ(players(library), "Three;Two;One;");
}

TEST_F(Damage, ADamagedDatabaseIsSetAsideUnchangedAndTheBackupSuppliesWhatItLost) {
    std::vector<std::string> names(40);
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = fmt::format("Player {}", i);
    stock(names);
    garble("games/games.db", scratch.read("games/games.db").find(R"("black":"Player 20")") / 4096 * 4096, 4096);
    const std::string bytes = scratch.read("games/games.db");

    RecordedTable table(folder);
    EXPECT_THAT(english(table.library.warning()), HasSubstr("damaged"));
    EXPECT_EQ(matching(table.play_game("New").library.summaries(), {}).size(), 41);
    EXPECT_EQ(stored(table.library, 21).game.record.terms.names.black, "Player 20");
    EXPECT_TRUE(scratch.read("games/games-damaged.db") == bytes);
}

TEST_F(Damage, AnySixteenBytesOfTheHeaderCanBeLostEvenWithoutABackup) {
    stock({"One", "Two"});
    lose_backup();
    scratch.prepare("mv games sound");
    for (std::size_t from = 0; from <= 84; from += 4) {
        scratch.prepare("rm -rf games && cp -r sound games");
        garble("games/games.db", from, 16);
        RecordedTable table(folder);
        EXPECT_EQ(players(table.play_game("New").library), "New;Two;One;") << from;
        EXPECT_THAT(english(table.library.warning()), Not(HasSubstr("Not saving"))) << from;
    }
}

TEST_F(Damage, ARescueKeepsEveryTableAtItsGame) {
    {
        Library library(folder);
        for (const std::string name : {"Window", "Door"}) {
            Recorder recorder(library, {{"black", name}}, 0, name);
            recorder.save(Sitting(recorder.opening()).referee());
        }
        library.tidy(Library::Chores::all);
    }
    garble("games/games.db", 0, 16);
    Library library(folder);
    EXPECT_THAT(english(library.warning()), HasSubstr("damaged"));
    EXPECT_THAT(library.table_names(), ElementsAre("Door", "Window"));
    EXPECT_EQ(Recorder(library, {}, 0, "Window").opening().game.record.terms.names.black, "Window");
}

TEST_F(Damage, AFileThatIsNoDatabaseIsReplacedFromTheBackup) {
    stock({"Old"});
    scratch.write("games/games.db", std::string(5000, 'x'));
    EXPECT_EQ(players(RecordedTable(folder).play_game("New").library), "New;Old;");
    EXPECT_EQ(scratch.read("games/games-damaged.db"), std::string(5000, 'x'));
}

TEST_F(Damage, ADatabaseThatIsGoneOrEmptyIsNotTakenForOneWithNoGames) {
    stock({"One", "Two"});
    for (const char* mishap : {"rm games/games.db*", "touch games/games.db"}) {
        scratch.prepare(mishap);
        const Scratch::Run run = scratch.run("kiroku games --data-dir games");
        EXPECT_EQ(run.status, 2) << mishap;
        EXPECT_THAT(run.err, HasSubstr("its backup has 2 games")) << mishap;
        EXPECT_THAT(scratch.run("kiroku doctor --settings /dev/null --data-dir games").out, HasSubstr("FAIL  storage"));
    }
    Library library(folder);
    EXPECT_EQ(players(library), "Two;One;");
    EXPECT_EQ(english(library.warning()), "Games were restored from the backup");
}

TEST_F(Damage, ADamagedBackupIsMadeAgain) {
    stock({"Old"});
    scratch.write("games/games-backup.db", std::string(5000, 'x'));
    stock({"New"});
    scratch.prepare("rm games/games.db*");
    Library library(folder);
    EXPECT_EQ(players(library), "New;Old;");
}

TEST_F(Damage, ReadingAnEmptyFileBesideAFullLogDestroysNothing) {
    RecordedTable(folder).play_game("One").play_game("Two").play_game("Three");
    scratch.write("games/games.db", "");
    const std::string wal = scratch.read("games/games.db-wal");
    const Scratch::Run run = scratch.run("kiroku games --data-dir games");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("its log is not"));
    ASSERT_TRUE(scratch.read("games/games.db-wal") == wal);
    Library library(folder);
    EXPECT_EQ(players(library), "Three;Two;One;");
}

TEST_F(Damage, ABadRowIsNamedAndSetAsideAndHarmsNoOther) {
    stock({"One", "Two", "Three"});
    lose_backup();
    run_sql("UPDATE games SET json = replace(json, 'Bcc', 'Bzz') WHERE id = 2");
    const auto doctor = [&] {
        return scratch.run("kiroku doctor --settings /dev/null --data-dir games | grep storage").out;
    };
    EXPECT_THAT(doctor(), HasSubstr("game 2 cannot be read: a point is off the board"));
    Library library(folder);
    EXPECT_THAT(sgf_collection(library, {}), testing::AllOf(HasSubstr("PB[One]"), HasSubstr("PB[Three]")));
    EXPECT_EQ(players(library), "Three;One;");
    EXPECT_THAT(doctor(), HasSubstr("game 2 cannot be read"));
    EXPECT_EQ(sqlite::Database(GameFile::in(folder), sqlite::Access::read)
                  .whole("SELECT id FROM set_aside WHERE json LIKE '%Bzz%'"),
              2);
}

TEST_F(Damage, ABadRowComesBackFromTheBackup) {
    stock({"One", "Two"});
    run_sql("UPDATE games SET json = '{' WHERE id = 1");
    Library library(folder);
    EXPECT_EQ(stored(library, 1).game.record.terms.names.black, "One");
}

TEST_F(Damage, ALaterReleasesDatabaseIsLeftAlone) {
    stock({"Old"});
    run_sql("PRAGMA user_version = 99; PRAGMA wal_checkpoint(TRUNCATE)");
    const std::string before = scratch.read("games/games.db");
    RecordedTable table(folder);
    table.play_game("New").library.tidy();
    EXPECT_THAT(english(table.library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(players(table.library), "New;");
    EXPECT_TRUE(scratch.read("games/games.db") == before);
}

}  // namespace
}  // namespace kiroku::test
