#pragma once

#include <filesystem>
#include <string>

namespace kiroku {

/// Five bits a letter, from an alphabet with no two that look alike.
[[nodiscard]] std::string random_text(std::size_t length);

/// The random text in a file that only its owner can read, made if need be. If it cannot be kept, it is new each time.
[[nodiscard]] std::string kept_secret(const std::filesystem::path& file, std::size_t length);

}  // namespace kiroku
