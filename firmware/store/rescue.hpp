#pragma once

#include "firmware/store/game_file.hpp"

// These throw StoreError.
namespace kiroku {

/// What `read` gives, or nothing if a `Failure` gets in its way.
template <typename Failure, typename Read>
[[nodiscard]] auto if_readable(Read read) -> decltype(read()) {
    try {
        return read();
    } catch (const Failure&) {
        return {};
    }
}

/// All that can still be read, however much is damaged.
[[nodiscard]] Changes readable_part(const GameFile& file);

/// The same of a file that may not even open. It works on a copy, and leaves the file as it is.
[[nodiscard]] Changes salvage(const std::filesystem::path& file);

/// Renames a damaged database, unchanged.
void set_file_aside(const std::filesystem::path& file);

/// Replaces a folder's damaged database with a new one. All its readable games are first put in the backup, from which
/// they are then to be restored, so a power cut at any step loses none.
void rescue(const std::filesystem::path& folder);

}  // namespace kiroku
