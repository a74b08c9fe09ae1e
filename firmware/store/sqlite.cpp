#include "firmware/store/sqlite.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "engine/text.hpp"
#include "firmware/system/output_file.hpp"

namespace kiroku::sqlite {
namespace {

constexpr int patience_ms = 500;

StoreError::Kind kind_of(int status, int system_error) {
    using Kind = StoreError::Kind;
    // Kiroku's own statements fail as such only if the file's format or tables are not what they were.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) return Kind::damaged;
    if (status == SQLITE_FULL || system_error == ENOSPC || system_error == EDQUOT) return Kind::full;
    if (status == SQLITE_READONLY || system_error == EROFS || system_error == EACCES) return Kind::read_only;
    return Kind::other;
}

void expect_success(sqlite3* database, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
    // After any other failure, the system's error is an old one.
    const bool is_the_systems = status == SQLITE_IOERR || status == SQLITE_CANTOPEN;
    throw StoreError(kind_of(status, is_the_systems ? sqlite3_system_errno(database) : 0), sqlite3_errmsg(database));
}

}  // namespace

Statement::Statement(sqlite3* database, const char* sql) : statement_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    expect_success(database, sqlite3_prepare_v2(database, sql, -1, &prepared, nullptr));
    statement_.reset(prepared);
}

Statement& Statement::operator<<(int value) {
    sqlite3_bind_int(statement_.get(), ++bound_, value);
    return *this;
}

Statement& Statement::operator<<(double value) {
    sqlite3_bind_double(statement_.get(), ++bound_, value);
    return *this;
}

Statement& Statement::operator<<(const std::string& value) {
    sqlite3_bind_text64(statement_.get(), ++bound_, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    return *this;
}

Statement& Statement::operator<<(Bytes value) {
    sqlite3_bind_blob64(statement_.get(), ++bound_, value.bytes.data(), value.bytes.size(), SQLITE_TRANSIENT);
    return *this;
}

bool Statement::step() {
    const int status = sqlite3_step(statement_.get());
    expect_success(sqlite3_db_handle(statement_.get()), status);
    return status == SQLITE_ROW;
}

int Statement::whole(int column) const {
    return sqlite3_column_int(statement_.get(), column);
}

double Statement::number(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
    return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement_.get(), column)) : "";
}

Database::Database(const std::filesystem::path& file, Access access) : handle_(nullptr, sqlite3_close_v2) {
    const int flags = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* opened = nullptr;
    // Overwriting is not power-safe: a card that loses power in a write may spoil the rest of the block too.
    const std::string uri = fmt::format("file:{}?psow=0", percent_encoded(std::filesystem::absolute(file).string()));
    const int status = sqlite3_open_v2(uri.c_str(), &opened, flags | SQLITE_OPEN_URI, nullptr);
    handle_.reset(opened);
    expect_success(opened, status);
    sqlite3_busy_timeout(opened, patience_ms);

    // Closing then writes nothing to a damaged file, and leaves the log that a reader without write access needs.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

void Database::execute(const char* sql) {
    expect_success(handle_.get(), sqlite3_exec(handle_.get(), sql, nullptr, nullptr, nullptr));
}

int Database::whole(const char* sql) const {
    Statement query = prepare(sql);
    return query.step() ? query.whole(0) : 0;
}

bool Database::has_moved() const {
    int moved = 0;
    sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool Database::checkpoint() {
    sqlite3_busy_timeout(handle_.get(), 0);
    const int status = sqlite3_wal_checkpoint_v2(handle_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(handle_.get(), patience_ms);
    if (status != SQLITE_BUSY) expect_success(handle_.get(), status);
    return status == SQLITE_OK;
}

void Database::copy_to(Database& other) const {
    sqlite3_backup* copy = sqlite3_backup_init(other.handle_.get(), "main", handle_.get(), "main");
    if (copy == nullptr) expect_success(other.handle_.get(), sqlite3_errcode(other.handle_.get()));
    const int status = sqlite3_backup_step(copy, -1);
    sqlite3_backup_finish(copy);
    expect_success(other.handle_.get(), status);
}

std::filesystem::path move_aside(const std::filesystem::path& file, const char* tag) {
    std::filesystem::path aside = unused_path(file, tag);
    // The main file goes last, so that a power cut never leaves its log beside a new database.
    for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
        std::error_code failure;
        std::filesystem::rename(file.string() + suffix, aside.string() + suffix, failure);
        if (failure && failure != std::errc::no_such_file_or_directory) {
            throw StoreError(StoreError::Kind::read_only, fmt::format("the {} {} cannot be moved: {}", tag,
                                                                      file.filename().string(), failure.message()));
        }
    }
    return aside;
}

}  // namespace kiroku::sqlite
