#pragma once

#include <map>

#include "firmware/store/sqlite.hpp"
#include "firmware/store/stored_game.hpp"

namespace kiroku {

/// One connection to a database of games. Its methods throw StoreError.
class GameFile {
public:
    static constexpr int schema_version = 1;

    [[nodiscard]] static std::filesystem::path in(const std::filesystem::path& folder) { return folder / "games.db"; }

    /// With write access, a missing file is made.
    GameFile(const std::filesystem::path& file, sqlite::Access access);

    /// Reads the whole file, and throws if it is damaged.
    void verify() const;

    /// All or nothing, and on the card when it returns. After a failure, close the file.
    void write(const std::map<int, StoredGame>& games, const std::optional<TableState>& state);

    [[nodiscard]] std::optional<StoredGame> find(int id) const;
    [[nodiscard]] std::optional<int> id_of(const std::string& uid) const;
    [[nodiscard]] std::vector<Summary> summaries() const;
    [[nodiscard]] int last_id() const;
    [[nodiscard]] std::optional<TableState> state() const;

private:
    sqlite::Database database_;
    bool is_empty_ = false;  ///< Without even its tables.
};

}  // namespace kiroku
