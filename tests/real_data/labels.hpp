#pragma once

#include <filesystem>

#include "engine/sgf/reader.hpp"
#include "firmware/json/fields.hpp"
#include "vision/input/files.hpp"

namespace kiroku::test {

/// In order, and without hidden ones.
[[nodiscard]] std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder);
[[nodiscard]] bool has_extension(const std::filesystem::path& file, std::initializer_list<std::string_view> extensions);

/// The file of that name in any letter case, if there is one.
[[nodiscard]] std::optional<std::filesystem::path> existing(const std::filesystem::path& file);

[[nodiscard]] bool is_video(const std::filesystem::path& file);

/// Gives what `parse` makes of a file's text, or an error that names the file.
template <typename Parse>
auto parsed(const std::filesystem::path& file, Parse parse) {
    try {
        return parse(vision::read_file(file, sgf::largest_file));
    } catch (const std::exception& error) {
        throw InputError(file.string() + ": " + error.what());
    }
}

/// A game's stones in the order that they were played, and the board that they leave.
struct Played {
    Moves stones;
    Board end;
};

[[nodiscard]] std::vector<Played> games_in(const std::string& text);
[[nodiscard]] std::vector<Json> json_lines(const std::string& text);

}  // namespace kiroku::test
