#pragma once

#include "firmware/store/game_file.hpp"

namespace kiroku {

struct Rescued {
    std::filesystem::path original;  ///< Where the damaged file now is, unchanged.
    std::map<int, StoredGame> games;
    std::optional<TableState> state;
};

/// Moves a damaged database out of the way, and reads what it can from it. Throws StoreError if it cannot be moved.
[[nodiscard]] Rescued rescue(const std::filesystem::path& file);

}  // namespace kiroku
