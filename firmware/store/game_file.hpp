#pragma once

#include <map>
#include <set>

#include "firmware/store/sqlite.hpp"
#include "firmware/store/stored_game.hpp"

namespace kiroku {

using StoredGames = std::map<GameId, StoredGame>;

/// What is written at one go.
struct Changes {
    StoredGames games;
    std::vector<LogChunk> inputs;
    std::map<std::string, std::optional<SavedTable>> tables;  ///< By name. One with no state has been closed.

    [[nodiscard]] bool empty() const { return games.empty() && inputs.empty() && tables.empty(); }
};

/// One game cannot be read, though the database around it is sound.
class BadRow : public DiskError {
public:
    BadRow(GameId id, const std::string& cause);
};

/// One connection to a database of games, of version 1 or 2. Its methods throw StoreError.
class GameFile {
public:
    static constexpr int schema_version = 2;

    enum class Use {
        read,
        write,    ///< Through a write-ahead log, so that readers never hold it up. A missing file is made.
        back_up,  ///< The same, but all in the one file.
        salvage,  ///< Reads whatever there is, and asks no questions.
    };

    [[nodiscard]] static std::filesystem::path in(const std::filesystem::path& folder) { return folder / "games.db"; }

    GameFile(const std::filesystem::path& file, Use use);

    /// Reads the whole file, and throws if it is damaged.
    void verify() const;

    /// All or nothing, and on the card when it returns. A file of version 1 is first copied and upgraded. After a
    /// failure, close the file.
    void write(const Changes& changes);

    /// Moves a bad row to where it is kept as it is, and harms no other.
    void set_aside(GameId id, const std::string& cause);

    /// Forgets a game's chunks of log, if it still has just so many.
    void drop_inputs(const std::string& uid, std::size_t count);

    [[nodiscard]] int version() const { return version_; }
    bool checkpoint() { return database_.checkpoint(); }
    [[nodiscard]] bool has_moved() const { return database_.has_moved(); }

    /// Throws BadRow too.
    [[nodiscard]] std::optional<StoredGame> find(GameId id) const;
    [[nodiscard]] std::optional<GameId> id_of(const std::string& uid) const;
    [[nodiscard]] std::vector<Summary> summaries() const;
    [[nodiscard]] std::set<GameId> ids_in_round(const std::string& round) const;
    [[nodiscard]] GameId last_id() const;

    /// A table's state with its game, or nothing if either is missing or bad. The folder's own table has no name.
    [[nodiscard]] std::optional<std::pair<SavedTable, StoredGame>> table(const std::string& name = "") const;

    /// Those of the other tables.
    [[nodiscard]] std::vector<std::string> table_names() const;

    /// Oldest first. Without a `uid`, those of every game.
    [[nodiscard]] std::vector<LogChunk> inputs(const std::string& uid = "") const;

    /// Why each game that is lost to a bad row cannot be read. This reads them all.
    [[nodiscard]] std::vector<std::string> bad_rows() const;

private:
    void check_identity() const;
    void upgrade();
    void keep_old_copy() const;
    void put(const Changes& changes);
    void put_table(const std::string& name, const std::optional<SavedTable>& table);
    void make_room_for_tables();
    [[nodiscard]] bool has_other_tables() const;
    void move_aside(GameId id, const std::string& cause);
    [[nodiscard]] std::vector<GameId> ids() const;

    std::filesystem::path path_;
    Use use_;
    sqlite::Database database_;
    int version_ = 0;  ///< 0 for a file without even its tables.
};

}  // namespace kiroku
