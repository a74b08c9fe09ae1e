#include "firmware/store/rescue.hpp"

#include <fstream>

#include <fmt/format.h>

#include "firmware/store/backup.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/temporary_folder.hpp"

namespace kiroku {
namespace {

constexpr std::uintmax_t page_size = 4096;

/// SQLite's file header holds nothing that reading needs but constants, so a sound one can stand in for a damaged one.
/// Its other fields are zero, which makes SQLite go by the file's length and the log.
void put_sound_header(const std::filesystem::path& file) {
    using namespace std::string_view_literals;

    std::string header(100, '\0');
    header.replace(0, 24, "SQLite format 3\0\x10\0\2\2\0\x40\x20\x20"sv);
    header[47] = 4;  // The schema's format.
    header[59] = 1;  // UTF-8.

    std::fstream(file, std::ios::in | std::ios::out) << header;
}

}  // namespace

Changes readable_part(const GameFile& file) {
    Changes found{.inputs = if_readable<DiskError>([&] { return file.inputs(); })};
    // Each game is sought by itself, since a scan would end at the first bad page.
    constexpr int longest_gap = 10'000;
    for (int id = 1, last = 0; id - last <= longest_gap; ++id) {
        if (auto game = if_readable<DiskError>([&] { return file.find(GameId{id}); })) {
            found.games.emplace(GameId{last = id}, *game);
        }
    }
    std::vector<std::string> names = if_readable<DiskError>([&] { return file.table_names(); });
    names.emplace_back();
    for (const std::string& name : names) {
        const auto table = if_readable<DiskError>([&] { return file.table(name); });
        if (!table) continue;
        found.tables.emplace(name, table->first);
        found.games.insert_or_assign(table->second.id, table->second);
    }
    return found;
}

Changes salvage(const std::filesystem::path& file) {
    try {
        const TemporaryFolder scratch;
        const std::string copy = scratch.path() / "copy.db";
        // If the file has lost even its first page, its log is read against a new one, whose tables start where its
        // did.
        std::error_code missing;
        const bool has_tables = std::filesystem::file_size(file, missing) >= page_size && !missing;
        has_tables ? void(std::filesystem::copy_file(file, copy)) : GameFile(copy, GameFile::Use::back_up).write({});
        for (const char* suffix : {"-wal", "-journal"}) {
            if (std::filesystem::exists(file.string() + suffix)) {
                std::filesystem::copy_file(file.string() + suffix, copy + suffix);
            }
        }
        put_sound_header(copy);
        return if_readable<StoreError>([&] { return readable_part(GameFile(copy, GameFile::Use::salvage)); });
    } catch (const std::exception& error) {
        throw StoreError(StoreError::Kind::damaged,
                         fmt::format("the database is damaged, and cannot be copied: {}", error.what()));
    }
}

void set_file_aside(const std::filesystem::path& file) {
    const std::filesystem::path aside = sqlite::move_aside(file, "damaged");
    log(fmt::format("the damaged {} is kept as {}", file.filename().string(), aside.string()));
}

void rescue(const std::filesystem::path& folder) {
    Changes found = salvage(GameFile::in(folder));
    Backup(folder, Backup::Depth::whole).keep(std::move(found.games));
    set_file_aside(GameFile::in(folder));
    GameFile(GameFile::in(folder), GameFile::Use::write).write({{}, found.inputs, found.tables});
}

}  // namespace kiroku
