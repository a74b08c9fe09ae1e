#include "firmware/store/game_file.hpp"

#include <cassert>

#include <fmt/format.h>

#include "firmware/store/codec/rows.hpp"
#include "firmware/system/log.hpp"

namespace kiroku {
namespace {

constexpr int application_id = 0x4b69726f;  // "Kiro"
constexpr int latest_thinkable_version = 1000;

/// SQLite would take an empty file for a new one, and delete the log beside it.
const std::filesystem::path& unless_only_a_log(const std::filesystem::path& file) {
    const auto size_of = [](const std::filesystem::path& path) {
        std::error_code missing;
        return std::filesystem::exists(path, missing) ? std::filesystem::file_size(path, missing) : 0;
    };
    if (size_of(file) < 512 && size_of(file.string() + "-wal") > 0) {
        throw StoreError(StoreError::Kind::damaged,
                         "the database is empty, but its log is not; `kiroku run` rescues that");
    }
    return file;
}

}  // namespace

BadRow::BadRow(GameId id, const std::string& cause)
    : DiskError(fmt::format("game {} cannot be read: {}", number_of(id), cause)) {}

GameFile::GameFile(const std::filesystem::path& file, Use use)
    : path_(file),
      use_(use),
      database_(unless_only_a_log(file), use == Use::read ? sqlite::Access::read : sqlite::Access::write) {
    if (use == Use::salvage) {
        version_ = schema_version;
        database_.execute("PRAGMA writable_schema = ON");  // Tables whose pages are missing then spoil no others.
    } else if (database_.whole("SELECT count(*) FROM sqlite_master") > 0) {
        version_ = database_.whole("PRAGMA user_version");
        check_identity();
    }
    if (use != Use::read) database_.execute("PRAGMA synchronous = EXTRA; PRAGMA wal_autocheckpoint = 256");
}

void GameFile::check_identity() const {
    const bool has_our_id = database_.whole("PRAGMA application_id") == application_id;
    if (!has_our_id && database_.whole("SELECT count(*) FROM sqlite_master WHERE name = 'summaries_by_uid'") == 0) {
        throw StoreError(StoreError::Kind::foreign, "this is another program's database");
    }
    if (!has_our_id || version_ < 1 || version_ > latest_thinkable_version) {
        throw StoreError(StoreError::Kind::damaged, "the database's header is damaged");
    }
    if (version_ > schema_version) {
        throw StoreError(StoreError::Kind::foreign, "a later release of Kiroku wrote this database; upgrade");
    }
}

void GameFile::verify() const {
    sqlite::Statement query = database_.prepare("PRAGMA quick_check(1)");
    if (query.step() && query.text(0) != "ok") throw StoreError(StoreError::Kind::damaged, "the database is damaged");
}

void GameFile::write(const Changes& changes) {
    assert(use_ == Use::write || use_ == Use::back_up);
    // The tables go into the main file first, so that it can be recognised without its log.
    if (version_ < schema_version) upgrade();
    if (use_ == Use::write) database_.execute("PRAGMA journal_mode = WAL");
    database_.execute("BEGIN IMMEDIATE");
    put(changes);
    database_.execute("COMMIT");
}

void GameFile::put(const Changes& changes) {
    for (const auto& [id, game] : changes.games) {
        assert(id == game.id);
        (database_.prepare("REPLACE INTO games VALUES (?, ?)") << id << codec::encode(game)).step();
        const Summary row = summary_of(game);
        (database_.prepare("REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
         << id << row.date << row.table << row.names.black << row.names.white << row.size << row.moves << row.result
         << row.rules << row.komi << row.handicap << (row.is_listed ? 1 : 0) << (row.is_to_send ? 1 : 0) << row.uid
         << row.edition)
            .step();
    }
    for (const auto& [uid, offset, bytes] : changes.inputs) {
        (database_.prepare("INSERT INTO inputs VALUES (?, ?, ?)") << uid << offset << sqlite::Bytes{bytes}).step();
    }
    for (const auto& [name, table] : changes.tables) put_table(name, table);
}

void GameFile::put_table(const std::string& name, const std::optional<SavedTable>& table) {
    if (!name.empty()) make_room_for_tables();
    if (!table) {
        (database_.prepare("DELETE FROM other_tables WHERE name = ?") << name).step();
    } else if (name.empty()) {
        (database_.prepare("REPLACE INTO state VALUES (1, ?)") << codec::encode(*table)).step();
    } else {
        (database_.prepare("REPLACE INTO other_tables VALUES (?, ?)") << name << codec::encode(*table)).step();
    }
}

bool GameFile::has_other_tables() const {
    return database_.whole("SELECT count(*) FROM sqlite_master WHERE name = 'other_tables'") > 0;
}

void GameFile::set_aside(GameId id, const std::string& cause) {
    write({});
    database_.execute("BEGIN IMMEDIATE");
    move_aside(id, cause);
    database_.execute("COMMIT");
}

void GameFile::move_aside(GameId id, const std::string& cause) {
    (database_.prepare("INSERT INTO set_aside SELECT id, json, ? FROM games WHERE id = ?") << cause << id).step();
    (database_.prepare("DELETE FROM games WHERE id = ?") << id).step();
    (database_.prepare("DELETE FROM summaries WHERE id = ?") << id).step();
    log(fmt::format("{}: {}; it is set aside", path_.string(), cause));
}

void GameFile::drop_inputs(const std::string& uid, std::size_t count) {
    (database_.prepare("DELETE FROM inputs WHERE uid = ?1 AND (SELECT count(*) FROM inputs WHERE uid = ?1) = ?2")
     << uid << static_cast<int>(count))
        .step();
}

std::optional<StoredGame> GameFile::find(GameId id) const {
    if (version_ == 0) return std::nullopt;
    sqlite::Statement query = database_.prepare("SELECT json FROM games WHERE id = ?");
    if (!(query << id).step()) return std::nullopt;
    try {
        StoredGame game = codec::decode_game(query.text(0));
        game.id = id;
        return game;
    } catch (const InputError& error) {
        throw BadRow(id, error.what());
    }
}

std::optional<GameId> GameFile::id_of(const std::string& uid) const {
    if (version_ == 0) return std::nullopt;
    sqlite::Statement query = database_.prepare("SELECT id FROM summaries WHERE uid = ?");
    return (query << uid).step() ? std::optional(GameId{query.whole(0)}) : std::nullopt;
}

std::vector<Summary> GameFile::summaries() const {
    std::vector<Summary> rows;
    if (version_ == 0) return rows;
    for (sqlite::Statement row = database_.prepare("SELECT * FROM summaries"); row.step();) {
        rows.push_back({GameId{row.whole(0)},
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
                        row.whole(12) != 0,
                        row.text(13),
                        version_ > 1 ? row.whole(14) : 0});
    }
    return rows;
}

std::set<GameId> GameFile::ids_in_round(const std::string& round) const {
    std::set<GameId> found;
    if (version_ == 0) return found;
    // Most games have no round, and a search of the text passes over those sooner than parsing would.
    sqlite::Statement row = database_.prepare(R"(
        SELECT id FROM games WHERE instr(json, '"round":' || json_quote(?1)) AND json_valid(json)
            AND json_extract(json, '$.record.terms.round') = ?1)");
    for (row << round; row.step();) found.insert(GameId{row.whole(0)});
    return found;
}

std::vector<GameId> GameFile::ids() const {
    std::vector<GameId> all;
    if (version_ == 0) return all;
    for (sqlite::Statement row = database_.prepare("SELECT id FROM games"); row.step();) {
        all.push_back(GameId{row.whole(0)});
    }
    return all;
}

GameId GameFile::last_id() const {
    const int set_aside = version_ > 1 ? database_.whole("SELECT max(id) FROM set_aside") : 0;
    return GameId{version_ == 0 ? 0 : std::max(database_.whole("SELECT max(id) FROM games"), set_aside)};
}

std::optional<std::pair<SavedTable, StoredGame>> GameFile::table(const std::string& name) const {
    if (version_ == 0 || (!name.empty() && !has_other_tables())) return std::nullopt;
    sqlite::Statement query = database_.prepare(name.empty() ? "SELECT json FROM state WHERE ? = ''"
                                                             : "SELECT json FROM other_tables WHERE name = ?");
    if (!(query << name).step()) return std::nullopt;
    try {
        auto game = find(codec::game_on_table(query.text(0)));
        if (!game) return std::nullopt;
        const SavedTable saved = codec::decode_table(query.text(0), game->game);
        return std::pair(saved, *game);
    } catch (const StoreError&) {
        throw;
    } catch (const Error& error) {
        log(fmt::format("{}: the table starts afresh, since its state is damaged: {}", path_.string(), error.what()));
        return std::nullopt;
    }
}

std::vector<std::string> GameFile::table_names() const {
    std::vector<std::string> names;
    if (!has_other_tables()) return names;
    for (sqlite::Statement row = database_.prepare("SELECT name FROM other_tables"); row.step();) {
        names.push_back(row.text(0));
    }
    return names;
}

std::vector<LogChunk> GameFile::inputs(const std::string& uid) const {
    std::vector<LogChunk> chunks;
    if (version_ < 2) return chunks;
    sqlite::Statement row = database_.prepare("SELECT * FROM inputs WHERE ?1 IN (uid, '') ORDER BY rowid");
    for (row << uid; row.step();) chunks.push_back({row.text(0), row.whole(1), row.text(2)});
    return chunks;
}

std::vector<std::string> GameFile::bad_rows() const {
    std::vector<std::string> causes;
    for (const GameId id : ids()) {
        try {
            static_cast<void>(find(id));
        } catch (const BadRow& error) {
            causes.emplace_back(error.what());
        }
    }
    if (version_ < 2) return causes;
    for (sqlite::Statement row =
             database_.prepare("SELECT cause FROM set_aside WHERE id NOT IN (SELECT id FROM games)");
         row.step();) {
        causes.push_back(row.text(0));
    }
    return causes;
}

}  // namespace kiroku
