#include "tests/support/fragile_card.hpp"

#include <cassert>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <sqlite3.h>

namespace kiroku::test {

/// An SQLite VFS that is the usual one, but for the calls that change a file.
struct CardDriver {
    using Kind = FragileCard::Change::Kind;

    struct Opened {
        std::string path;
        const sqlite3_io_methods* usual;
        sqlite3_io_methods ours;
    };

    static inline FragileCard* card = nullptr;
    static inline sqlite3_vfs* usual = nullptr;
    static inline sqlite3_vfs ours{};
    static inline std::map<sqlite3_file*, Opened> opened;

    static int write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
        const FragileCard::Change change{Kind::write, static_cast<std::size_t>(offset),
                                         std::string(static_cast<const char*>(bytes), count)};
        const Opened& known = opened.at(file);
        return card->begin(known.path, change) ? known.usual->xWrite(file, bytes, count, offset) : SQLITE_IOERR_WRITE;
    }

    static int truncate(sqlite3_file* file, sqlite3_int64 size) {
        const Opened& known = opened.at(file);
        return card->begin(known.path, {Kind::truncate, static_cast<std::size_t>(size)})
                   ? known.usual->xTruncate(file, size)
                   : SQLITE_IOERR_TRUNCATE;
    }

    static int sync(sqlite3_file* file, int /*flags*/) {
        return card->sync(opened.at(file).path) ? SQLITE_OK : SQLITE_IOERR_FSYNC;
    }

    static int remove(sqlite3_vfs* /*vfs*/, const char* path, int syncs_folder) {
        if (!card->begin(path, {Kind::remove})) return SQLITE_IOERR_DELETE;
        const int status = usual->xDelete(usual, path, 0);
        return syncs_folder == 0 || card->sync(path) ? status : SQLITE_IOERR_DIR_FSYNC;
    }

    static int open(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* file, int flags, int* given) {
        if (path != nullptr) card->file(path);
        const int status = usual->xOpen(usual, path, file, flags, given);
        if (status != SQLITE_OK || path == nullptr) return status;
        Opened& known = opened[file] = {path, file->pMethods, *file->pMethods};
        known.ours.xWrite = write;
        known.ours.xTruncate = truncate;
        known.ours.xSync = sync;
        file->pMethods = &known.ours;
        return status;
    }
};

FragileCard::FragileCard(int operations, std::uint64_t seed, Honesty honesty)
    : operations_left_(operations), dice_(seed), honesty_(honesty) {
    assert(CardDriver::card == nullptr);
    CardDriver::card = this;
    CardDriver::usual = sqlite3_vfs_find(nullptr);
    CardDriver::ours = *CardDriver::usual;
    CardDriver::ours.zName = "fragile";
    CardDriver::ours.xOpen = CardDriver::open;
    CardDriver::ours.xDelete = CardDriver::remove;
    sqlite3_vfs_register(&CardDriver::ours, 1);
}

FragileCard::~FragileCard() {
    sqlite3_vfs_unregister(&CardDriver::ours);
    sqlite3_vfs_register(CardDriver::usual, 1);
    CardDriver::card = nullptr;
    CardDriver::opened.clear();
    // Sometimes nearly everything has reached the card, and sometimes nearly nothing.
    const float kept = dice_.pick(std::array{0.F, 0.5F, 0.9F, 1.F});
    for (auto& [path, state] : files_) {
        for (const Change& change : state.unsynced) {
            if (dice_.chance(kept)) {
                apply(change, state.synced);
            } else if (change.kind == Change::Kind::write && dice_.chance(0.4F)) {
                tear(change, state.synced);
            }
        }
        std::filesystem::remove(path);
        std::filesystem::remove(path + "-shm");
        if (state.synced) std::ofstream(path) << *state.synced;
    }
}

FragileCard::File& FragileCard::file(const std::string& path) {
    const auto [found, is_new] = files_.try_emplace(path);
    if (is_new && std::filesystem::exists(path)) {
        std::ostringstream bytes;
        bytes << std::ifstream(path).rdbuf();
        found->second.synced = bytes.str();
    }
    return found->second;
}

bool FragileCard::begin(const std::string& path, Change change) {
    if (has_power()) file(path).unsynced.push_back(std::move(change));
    return --operations_left_ >= 0;
}

bool FragileCard::sync(const std::string& path) {
    if (--operations_left_ < 0) return false;
    if (honesty_ == Honesty::lies) return true;
    File& state = file(path);
    for (const Change& change : state.unsynced) apply(change, state.synced);
    state.unsynced.clear();
    return true;
}

void FragileCard::apply(const Change& change, std::optional<std::string>& contents) {
    if (change.kind == Change::Kind::remove) return contents.reset();
    std::string& bytes = contents ? *contents : contents.emplace();
    bytes.resize(change.kind == Change::Kind::truncate ? change.offset
                                                       : std::max(bytes.size(), change.offset + change.bytes.size()));
    bytes.replace(change.offset, change.bytes.size(), change.bytes);
}

void FragileCard::tear(const Change& change, std::optional<std::string>& contents) {
    constexpr std::size_t block = 4096;
    const std::size_t spoilt = change.offset + dice_.below(static_cast<int>(change.bytes.size()));
    Change garbage{Change::Kind::write, spoilt / block * block, std::string(block, ' ')};
    for (char& byte : garbage.bytes) byte = static_cast<char>(dice_.bits());
    apply(change, contents);
    apply(garbage, contents);
}

}  // namespace kiroku::test
