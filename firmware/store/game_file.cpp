#include "firmware/store/game_file.hpp"

#include "firmware/store/format.hpp"

namespace kiroku {
namespace {

constexpr int application_id = 0x4b69726f;  // "Kiro"

// `games` holds everything. `summaries` repeats a little of it, so that a list need not read every record.
constexpr const char* schema = R"(
    BEGIN;
    CREATE TABLE games (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE summaries (id INTEGER PRIMARY KEY, date TEXT, played_at TEXT, black TEXT, white TEXT, size INTEGER,
        moves INTEGER, result TEXT, rules TEXT, komi REAL, handicap INTEGER, is_listed INTEGER, is_to_send INTEGER,
        uid TEXT);
    CREATE INDEX summaries_by_uid ON summaries (uid);
    CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
    PRAGMA application_id = 0x4b69726f;
    PRAGMA user_version = 1;
    COMMIT;
)";

template <typename Decode>
auto decoded_row(sqlite::Statement& query, Decode decode) -> std::optional<decltype(decode(""))> {
    if (!query.step()) return std::nullopt;
    try {
        return decode(query.text(0));
    } catch (const InputError& error) {
        throw StoreError(StoreError::Kind::damaged, std::string("a stored record is damaged: ") + error.what());
    }
}

}  // namespace

GameFile::GameFile(const std::filesystem::path& file, sqlite::Access access)
    : database_(file, access), is_empty_(database_.whole("SELECT count(*) FROM sqlite_master") == 0) {
    if (!is_empty_ && database_.whole("PRAGMA application_id") != application_id) {
        throw StoreError(StoreError::Kind::foreign, "this is another program's database");
    }
    if (database_.whole("PRAGMA user_version") > schema_version) {
        throw StoreError(StoreError::Kind::foreign, "a later release of Kiroku wrote this database; upgrade");
    }
    if (access == sqlite::Access::read) return;
    database_.execute("PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 256");
    if (!is_empty_) return;
    // The tables go into the main file first, so that it can be recognised without its log.
    database_.execute(schema);
    is_empty_ = false;
}

void GameFile::verify() const {
    sqlite::Statement query = database_.prepare("PRAGMA quick_check(1)");
    if (query.step() && query.text(0) != "ok") throw StoreError(StoreError::Kind::damaged, "the database is damaged");
}

void GameFile::write(const std::map<int, StoredGame>& games, const std::optional<TableState>& state) {
    database_.execute("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE");
    for (const auto& [id, game] : games) {
        (database_.prepare("REPLACE INTO games VALUES (?, ?)") << id << encode(game)).step();
        const Summary row = summary_of(game);
        (database_.prepare("REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
         << id << row.date << row.table << row.names.black << row.names.white << row.size << row.moves << row.result
         << row.rules << row.komi << row.handicap << (row.is_listed ? 1 : 0) << (row.is_to_send ? 1 : 0) << game.uid)
            .step();
    }
    if (state) (database_.prepare("REPLACE INTO state VALUES (1, ?)") << encode(*state)).step();
    database_.execute("COMMIT");
}

std::optional<StoredGame> GameFile::find(int id) const {
    if (is_empty_) return std::nullopt;
    sqlite::Statement query = database_.prepare("SELECT json FROM games WHERE id = ?");
    return decoded_row(query << id, decode_game);
}

std::optional<int> GameFile::id_of(const std::string& uid) const {
    sqlite::Statement query = database_.prepare("SELECT id FROM summaries WHERE uid = ?");
    return (query << uid).step() ? std::optional(query.whole(0)) : std::nullopt;
}

std::vector<Summary> GameFile::summaries() const {
    std::vector<Summary> rows;
    if (is_empty_) return rows;
    for (sqlite::Statement row = database_.prepare("SELECT * FROM summaries"); row.step();) {
        rows.push_back({row.whole(0),
                        row.text(1),
                        row.text(2),
                        {row.text(3), row.text(4)},
                        row.whole(5),
                        row.whole(6),
                        row.text(7),
                        row.text(8),
                        row.number(9),
                        row.whole(10),
                        row.whole(11) != 0,
                        row.whole(12) != 0});
    }
    return rows;
}

int GameFile::last_id() const {
    return is_empty_ ? 0 : database_.whole("SELECT max(id) FROM games");
}

std::optional<TableState> GameFile::state() const {
    if (is_empty_) return std::nullopt;
    sqlite::Statement query = database_.prepare("SELECT json FROM state");
    return decoded_row(query, decode_state);
}

}  // namespace kiroku
