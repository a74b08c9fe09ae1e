#pragma once

#include <filesystem>

// Databases as each version wrote them. These must never change: every release has to open them.
namespace kiroku::test {

/// One game, a handicap game that was lost on time, which is still on the table. `more` is run on it afterwards.
void write_version_one(const std::filesystem::path& folder, const char* more = "");

/// One game with an edit in its history and a log, which is still on the table.
void write_version_two(const std::filesystem::path& folder);

}  // namespace kiroku::test
