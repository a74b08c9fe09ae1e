#include "firmware/store/sqlite.hpp"

#include <sqlite3.h>

namespace kiroku::sqlite {
namespace {

StoreError::Kind kind_of(int status, int system_error) {
    using Kind = StoreError::Kind;
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) return Kind::damaged;
    if (status == SQLITE_FULL || system_error == ENOSPC || system_error == EDQUOT) return Kind::full;
    if (status == SQLITE_READONLY || system_error == EROFS || system_error == EACCES) return Kind::read_only;
    return Kind::other;
}

void expect_success(sqlite3* database, int status) {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
    throw StoreError(kind_of(status, sqlite3_system_errno(database)), sqlite3_errmsg(database));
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
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement_.get(), column)) : "";
}

Database::Database(const std::filesystem::path& file, Access access) : handle_(nullptr, sqlite3_close_v2) {
    const int flags = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &opened, flags, nullptr);
    handle_.reset(opened);
    expect_success(opened, status);
    sqlite3_busy_timeout(opened, 500);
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

}  // namespace kiroku::sqlite
