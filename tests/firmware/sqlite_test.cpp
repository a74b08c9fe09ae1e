#include "firmware/store/sqlite.hpp"

#include <gmock/gmock.h>
#include <sqlite3.h>

#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

std::optional<StoreError::Kind> failure_of(sqlite::Database& database, const std::string& sql) {
    try {
        database.execute(sql.c_str());
    } catch (const StoreError& error) {
        return error.kind();
    }
    return std::nullopt;
}

int open_on_a_full_card(const char* /*path*/, int /*flags*/, int /*mode*/) {
    errno = ENOSPC;
    return -1;
}

TEST(Sqlite, AnOldErrorOfTheSystemsIsNotTakenForTheCauseOfANewOne) {
    const Scratch scratch;
    sqlite::Database database(scratch / "games", sqlite::Access::write);
    database.execute("CREATE TABLE games (id); PRAGMA busy_timeout = 0");

    sqlite3_vfs* const files = sqlite3_vfs_find(nullptr);
    const sqlite3_syscall_ptr usual_open = files->xGetSystemCall(files, "open");
    files->xSetSystemCall(files, "open", reinterpret_cast<sqlite3_syscall_ptr>(open_on_a_full_card));
    EXPECT_EQ(failure_of(database, "INSERT INTO games VALUES (1)"), StoreError::Kind::full);
    files->xSetSystemCall(files, "open", usual_open);

    sqlite::Database rival(scratch / "games", sqlite::Access::write);
    rival.execute("BEGIN EXCLUSIVE");
    EXPECT_EQ(failure_of(database, "INSERT INTO games VALUES (1)"), StoreError::Kind::other);
}

}  // namespace
}  // namespace kiroku::test
