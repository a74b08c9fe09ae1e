// How a database gets its tables, version by version. A step that has been released never changes.

#include <fmt/format.h>

#include "firmware/store/game_file.hpp"

namespace kiroku {
namespace {

// `games` holds everything. `summaries` repeats a little of it, so that a list need not read every record.
constexpr const char* to_version_one = R"(
    CREATE TABLE games (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
    CREATE TABLE summaries (id INTEGER PRIMARY KEY, date TEXT, played_at TEXT, black TEXT, white TEXT, size INTEGER,
        moves INTEGER, result TEXT, rules TEXT, komi REAL, handicap INTEGER, is_listed INTEGER, is_to_send INTEGER,
        uid TEXT);
    CREATE INDEX summaries_by_uid ON summaries (uid);
    CREATE TABLE state (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL);
    PRAGMA application_id = 0x4b69726f;
)";

// `inputs` has the newest parts of the logs, which are written together with the games that they lead to.
constexpr const char* to_version_two = R"(
    ALTER TABLE summaries ADD COLUMN edition INTEGER;
    CREATE TABLE inputs (uid TEXT NOT NULL, start INTEGER NOT NULL, bytes BLOB NOT NULL);
    CREATE TABLE set_aside (id INTEGER NOT NULL, json TEXT, cause TEXT NOT NULL);
    PRAGMA user_version = 2;
)";

enum class EarlierCopy { none, same, other };

/// A copy that a power cut interrupted is empty, and counts as none.
EarlierCopy compare_copy(const std::filesystem::path& path, const sqlite::Database& original) {
    constexpr const char* documents = "SELECT json FROM games UNION ALL SELECT json FROM state";
    try {
        const sqlite::Database copy(path, sqlite::Access::write);
        if (copy.whole("SELECT count(*) FROM sqlite_master") == 0) return EarlierCopy::none;
        sqlite::Statement kept = copy.prepare(documents);
        for (sqlite::Statement row = original.prepare(documents); row.step();) {
            if (!kept.step() || kept.text(0) != row.text(0)) return EarlierCopy::other;
        }
        return kept.step() ? EarlierCopy::other : EarlierCopy::same;
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::damaged) throw;
        return EarlierCopy::other;
    }
}

}  // namespace

void GameFile::upgrade() {
    if (version_ > 0) {
        // The old log may end in the middle of a block, which the next write could spoil. A read-only file fails
        // here, before the slow work.
        database_.checkpoint();
        keep_old_copy();
    }
    const auto old_table = table();
    database_.execute("BEGIN IMMEDIATE");
    if (version_ < 1) database_.execute(to_version_one);
    database_.execute(to_version_two);
    for (const GameId id : ids()) {
        try {
            if (const auto game = find(id)) put({{{id, *game}}});
        } catch (const BadRow& error) {
            move_aside(id, error.what());
        }
    }
    if (old_table) put({{{old_table->second.id, old_table->second}}, {}, {{"", old_table->first}}});
    database_.execute("COMMIT");
    version_ = schema_version;
}

/// This is no new version: it comes with the first phone's table, and earlier releases pass it over.
void GameFile::make_room_for_tables() {
    database_.execute("CREATE TABLE IF NOT EXISTS other_tables (name TEXT PRIMARY KEY, json TEXT NOT NULL)");
}

/// An upgrade that fails is tried again and again, and must neither pile up copies nor replace another database's.
void GameFile::keep_old_copy() const {
    const auto path = path_.parent_path() / fmt::format("{}-v{}.db", path_.stem().string(), version_);
    const EarlierCopy earlier = compare_copy(path, database_);
    if (earlier == EarlierCopy::same) return;
    if (earlier == EarlierCopy::other) sqlite::move_aside(path, "earlier");
    sqlite::Database copy(path, sqlite::Access::write);
    copy.execute("PRAGMA synchronous = EXTRA");
    database_.copy_to(copy);
}

}  // namespace kiroku
