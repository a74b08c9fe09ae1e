#pragma once

#include "firmware/store/codec/spelling.hpp"

// Version 1 spelled a record the same way, but kept no ids, times, verdicts or edits.
namespace kiroku::codec {

/// Supplies what the game lacks, and leaves its record as it reads.
void complete_from_version_one(Game& game);

/// Reads a bookmark, which also held the game's dead stones. `game` has been completed.
[[nodiscard]] Bookmark read_version_one_bookmark(Archive archive, Game& game);

}  // namespace kiroku::codec
