#include "firmware/store/library.hpp"

#include <csignal>

#include <sys/resource.h>

#include "firmware/export/exports.hpp"
#include "firmware/store/format.hpp"
#include "firmware/system/calendar.hpp"
#include "firmware/table/resume.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

class Shelf : public testing::Test {
protected:
    static Record game_of(const std::string& player, std::string_view moves = "Bcc Wgg") {
        Record record{.terms = {.names = {player, "Shiro"}}, .setup = Board(9), .result = Result()};
        for (const Move move : moves_from(moves)) record.entries.push_back({move});
        return record;
    }

    static void add(Library& library, const Record& record) {
        const int id = library.last_id() + 1;
        library.record({{id, record}}, {id});
    }

    static std::string players(const Library& library, const Query& query = {}) {
        std::string names;
        for (const Summary& game : matching(library.summaries(), query)) names += game.names.black + ';';
        return names;
    }

    /// Puts everything into the main file.
    void settle_log() const {
        sqlite::Database(GameFile::in(folder), sqlite::Access::write).execute("PRAGMA wal_checkpoint(TRUNCATE)");
    }

    Scratch scratch;
    std::filesystem::path folder = scratch / "games";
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

TEST_F(Shelf, ListsNewestFirstWhateverTheDatesSay) {
    Library library(folder);
    for (const char* name : {"First", "Second", "Third"}) add(library, game_of(name));
    library.amend(3, [](StoredGame& game) { game.date = date_of(86'400); });
    EXPECT_EQ(players(library), "Third;Second;First;");
    EXPECT_THAT(exported(library.find(3).value_or(StoredGame()), sgf_format), Not(HasSubstr("DT[")));
}

TEST_F(Shelf, TakesTheDateFromAPhoneForThisSittingsGamesOnly) {
    {
        Library earlier(folder);
        add(earlier, game_of("Old"));
    }
    Library library(folder);
    add(library, game_of("Before"));
    library.set_date("2031-05-06");
    add(library, game_of("After"));
    EXPECT_EQ(players(library, {.from = "2031-05-06", .to = "2031-05-06"}), "After;Before;");
}

TEST_F(Shelf, FindsAPlayerInAnyCaseWithOrWithoutAccents) {
    Library library(folder);
    for (const char* name : {"Ünal Nguyễn", "本因坊", "100% '; DROP TABLE games; --"}) add(library, game_of(name));
    EXPECT_EQ(players(library, {.player = "unal NGUYEN"}), "Ünal Nguyễn;");
    EXPECT_EQ(players(library, {.player = "因"}), "本因坊;");
    EXPECT_EQ(players(library, {.player = "%"}), "100% '; DROP TABLE games; --;");
    EXPECT_EQ(players(library, {.player = "shiro", .before = 3, .limit = 1}), "本因坊;");
}

TEST_F(Shelf, KeepsWhatAFullCardRefusesAndSavesItLater) {
    Library library(folder);
    add(library, game_of("Saved"));
    {
        const FullDisk full;
        add(library, game_of("Waiting"));
    }
    EXPECT_THAT(english(library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(players(library), "Waiting;Saved;");
    library.record({}, {2});
    EXPECT_EQ(english(library.warning()), "");
    EXPECT_EQ(GameFile(GameFile::in(folder), sqlite::Access::read).summaries().size(), 2);
}

TEST_F(Shelf, PlaysOnWhereNoFolderCanBeMade) {
    scratch.write("file", "");
    Library library(scratch / "file/games");
    add(library, game_of("Homeless"));
    EXPECT_THAT(english(library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(players(library), "Homeless;");
}

TEST_F(Shelf, SetsADamagedDatabaseAsideUnchangedAndRescuesWhatItCan) {
    {
        Library library(folder);
        for (int i = 0; i < 60; ++i) add(library, game_of("Player " + std::to_string(i)));
    }
    settle_log();
    std::string bytes = scratch.read("games/games.db");
    bytes.replace(bytes.find(R"("black":"Player 30")") / 4096 * 4096, 4096, 4096, '\xff');
    scratch.write("games/games.db", bytes);

    Library library(folder);
    EXPECT_THAT(english(library.warning()), HasSubstr("damaged"));
    add(library, game_of("New"));
    EXPECT_THAT(players(library),
                testing::AllOf(testing::StartsWith("New;Player 59;"), testing::EndsWith("Player 0;")));
    EXPECT_TRUE(scratch.read("games/games-damaged.db") == bytes);
}

TEST_F(Shelf, SetsAsideAFileThatIsNoDatabase) {
    scratch.write("games/games.db", std::string(5000, 'x'));
    Library library(folder);
    add(library, game_of("New"));
    EXPECT_EQ(players(library), "New;");
    EXPECT_EQ(scratch.read("games/games-damaged.db"), std::string(5000, 'x'));
}

TEST_F(Shelf, LeavesALaterReleasesDatabaseAlone) {
    static_cast<void>(Library(folder));
    sqlite::Database(GameFile::in(folder), sqlite::Access::write).execute("PRAGMA user_version = 99");
    const std::string before = scratch.read("games/games.db");
    Library library(folder);
    add(library, game_of("New"));
    EXPECT_THAT(english(library.warning()), HasSubstr("Not saving"));
    EXPECT_EQ(players(library), "New;");
    EXPECT_TRUE(scratch.read("games/games.db") == before);
}

TEST_F(Shelf, IsNotSharedByTwoTables) {
    const Library first(folder);
    EXPECT_THAT(refusal_of([&] { return Library(folder).last_id(); }), HasSubstr("another Kiroku"));
}

TEST_F(Shelf, CollectsAGameOnceAndKeepsItsLatestEdition) {
    Library library(folder);
    for (const int edition : {2, 2, 3, 1}) {
        EXPECT_TRUE(
            library.collect({.id = 40, .uid = "u", .edition = edition, .record = game_of(std::to_string(edition))}));
    }
    EXPECT_EQ(players(library), "3;");
}

TEST_F(Shelf, TheSettingsFileRulesTheNextGameButNotTheOneInHand) {
    Library library(folder);
    Table table = Table().press(Settings{{"black", "Kuro"}, {"white", ""}, {"seat", 1}}).play("Bcc Wgg Bcg Wgc");
    write_down(table.referee(), library);
    Referee reopened = reopen_table(library, {{"rules", "aga"}}, 0);
    EXPECT_EQ(reopened.view().record.terms, table.record().terms);
    reopened.obey(command::NewGame{});
    EXPECT_EQ(reopened.view().record.terms, Terms{.rules = rules::aga});
}

/// What schema version 1 holds. This text must never change: every release has to open it.
TEST_F(Shelf, OpensVersionOne) {
    std::filesystem::create_directories(folder);
    sqlite::Database(GameFile::in(folder), sqlite::Access::write).execute(R"sql(
        PRAGMA application_id = 1265201775; PRAGMA user_version = 1;
        CREATE TABLE games (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
        CREATE TABLE summaries (id INTEGER PRIMARY KEY, date TEXT, played_at TEXT, black TEXT, white TEXT, size INTEGER,
            moves INTEGER, result TEXT, rules TEXT, komi REAL, handicap INTEGER, is_listed INTEGER, is_to_send INTEGER, uid TEXT);
        CREATE INDEX summaries_by_uid ON summaries (uid);
        CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
        INSERT INTO summaries VALUES (1, '2026-03-14', '', 'Kuro', 'Shiro', 9, 3, 'B+T', 'aga', 0.5, 2, 1, 1, 'u');
        INSERT INTO games VALUES (1, '{"id":1,"uid":"u","edition":4,"delivered":0,"deleted":false,"date":"2026-03-14",
            "table":"","record":{"size":9,"terms":{"rules":"aga","handicap":2,"black":"Kuro","white":"Shiro",
            "black_rank":"5k","white_rank":"1d","event":"Open","round":"2","time":"1m+3x10s","first_capture":false,
            "opponent":"","level":10,"black_seat":0},"setup":{"B":["gc","cg"],"W":[]},"extra_prisoners":{"B":1,"W":0},
            "territory":{"B":[],"W":[]},"entries":[{"move":"Wcc","guessed":true,"left":{"seconds":60,"count":0}},
            {"move":"B","inferred":true},{"move":"Wgg","vouched":true}],"variations":["Wcc Bee "],"result":"B+T"}}');
        INSERT INTO state VALUES (1, '{"game":1,"preferences":{"mode":"teaching","estimate":false,"seat":2,"sound":false},
            "bookmark":{"phase":"finished","resumed_at":0,"size":9,"seen":{"B":["gc","cg"],"W":["cc","gg"]},
            "overlooked":[],"disowned":[],"clock":{"time":"1m+3x10s","paused":false,"B":{"seconds":0,"count":1},
            "W":{"seconds":60,"count":0}}}}');)sql");
    const Library library(folder);
    const TableView view = reopen_table(library, {}, 0).view();
    EXPECT_EQ(players(library), "Kuro;");
    EXPECT_EQ(view.preferences, (Preferences{.mode = Mode::teaching, .seat = 2, .sound = false}));
    EXPECT_THAT(
        exported({.date = "2026-03-14", .record = view.record}, sgf_format),
        testing::EndsWith("SZ[9]KM[0.5]RU[AGA]HA[2]PB[Kuro]PW[Shiro]DT[2026-03-14]EV[Open]RO[2]TM[60]OT[3x10 byo-yomi]"
                          "RE[B+T]BR[5k]AB[gc][cg]KIROKUPRISONERSB[1]WR[1d]PL[W]\n;W[cc]WL[60]"
                          "C[Order guessed: the camera saw several stones at once.]"
                          "\n(;B[]C[Pass inferred: the other player moved twice.];W[gg])\n(;B[ee]))\n"));
}

TEST(StoredFormat, AnyOneByteChangedIsReadOrRefused) {
    const std::string text = encode(StoredGame{.id = 1, .uid = "u", .record = Table().play("Bcc Wgg B-").record()});
    int refused = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        for (const char byte : {'z', '9', '"', '\xff'}) {
            std::string changed = text;
            changed[i] = byte;
            refused += refusal_of([&] { return exported(decode_game(changed), sgf_format); }) != "accepted" ? 1 : 0;
        }
    }
    EXPECT_GT(refused, std::ssize(text));
}

}  // namespace
}  // namespace kiroku::test
