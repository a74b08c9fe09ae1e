#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "engine/errors.hpp"
#include "engine/ids.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace kiroku {

class StoreError : public DiskError {
public:
    enum class Kind {
        full,
        read_only,
        damaged,
        foreign,  ///< Another program's database, or a later release's.
        other,
    };

    StoreError(Kind kind, const std::string& cause) : DiskError(cause), kind_(kind) {}

    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

// SQLite's handles as values. They throw StoreError.
namespace sqlite {

struct Bytes {
    std::string_view bytes;
};

class Statement {
public:
    Statement(sqlite3* database, const char* sql);

    /// Binds the next parameter.
    Statement& operator<<(int value);
    Statement& operator<<(double value);
    Statement& operator<<(const std::string& value);
    Statement& operator<<(GameId id) { return *this << number_of(id); }
    Statement& operator<<(Bytes value);

    /// Gives whether there is another row.
    bool step();

    [[nodiscard]] int whole(int column) const;
    [[nodiscard]] double number(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
    int bound_ = 0;
};

enum class Access { read, write };

class Database {
public:
    Database(const std::filesystem::path& file, Access access);

    void execute(const char* sql);
    [[nodiscard]] Statement prepare(const char* sql) const { return {handle_.get(), sql}; }

    /// The first column of the first row, or 0.
    [[nodiscard]] int whole(const char* sql) const;

    /// Whether the file has been deleted or renamed since it was opened.
    [[nodiscard]] bool has_moved() const;

    /// Puts all of the write-ahead log into the main file, and empties it. Gives false at once if a reader is in the
    /// way.
    bool checkpoint();

    /// All or nothing.
    void copy_to(Database& other) const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Renames a closed database with its logs, unchanged, to an unused name that has `tag` in it. Gives that name.
std::filesystem::path move_aside(const std::filesystem::path& file, const char* tag);

}  // namespace sqlite
}  // namespace kiroku
