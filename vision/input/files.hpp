#pragma once

#include <filesystem>
#include <string>

// These throw InputError with the cause, which the caller puts after the file's name.
namespace kiroku::vision {

/// Enough of a file to tell its format. Refuses a missing, empty or special file.
[[nodiscard]] std::string read_start(const std::filesystem::path& path, std::size_t length = 64);

/// Also refuses a file of more than `limit` bytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path, std::size_t limit);

}  // namespace kiroku::vision
