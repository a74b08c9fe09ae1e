#include "firmware/store/rescue.hpp"

#include "firmware/system/output_file.hpp"

namespace kiroku {
namespace {

/// What `read` gives, or nothing if the damage gets in its way.
template <typename Read>
auto if_readable(Read read) -> decltype(read()) {
    try {
        return read();
    } catch (const StoreError&) {
        return std::nullopt;
    }
}

}  // namespace

Rescued rescue(const std::filesystem::path& file) {
    Rescued rescued{unused_path(file, "damaged")};
    // The main file goes last, so that a power cut never leaves its log beside a new database.
    for (const char* suffix : {"-wal", "-shm", "-journal", ""}) {
        std::error_code failure;
        std::filesystem::rename(file.string() + suffix, rescued.original.string() + suffix, failure);
        if (failure && failure != std::errc::no_such_file_or_directory) {
            throw StoreError(StoreError::Kind::read_only,
                             "the database is damaged, and cannot be moved: " + failure.message());
        }
    }
    const auto damaged = if_readable([&] { return std::optional(GameFile(rescued.original, sqlite::Access::read)); });
    if (!damaged) return rescued;

    // Each game is sought by itself, since a scan would end at the first bad page.
    constexpr int longest_gap = 10'000;
    for (int id = 1, found = 0; id - found <= longest_gap; ++id) {
        if (auto game = if_readable([&] { return damaged->find(id); })) rescued.games.emplace(found = id, *game);
    }
    rescued.state = if_readable([&] { return damaged->state(); });
    return rescued;
}

}  // namespace kiroku
