#include "firmware/import/sgf_file.hpp"

#include <fmt/format.h>

#include "engine/encoding.hpp"
#include "engine/rules/names.hpp"
#include "engine/settings/settings.hpp"
#include "engine/sgf/dialects.hpp"
#include "engine/sgf/other_formats.hpp"
#include "vision/input/files.hpp"

namespace kiroku {

std::vector<sgf::Tree> read_sgf(const std::string& file, const GameOptions& options, Warnings& warnings) {
    const std::string bytes = vision::read_file(file, sgf::largest_file);
    try {
        return sgf::parse(bytes, warnings, options.encoding);
    } catch (const InputError&) {
        const auto format = sgf::other_format(bytes, std::filesystem::path(file).extension().string());
        const bool is_binary =
            bytes.find('\0') != std::string::npos && !marked_encoding(bytes) && options.encoding.empty();
        if (!format && !is_binary) throw;
        warnings = {};
        if (format) {
            throw InputError(
                fmt::format("this file is {}, and only SGF can be read; save the game as SGF in a Go editor", *format));
        }
        throw InputError(
            "this is not text; `kiroku record` reads a video, `kiroku scan` a photo, and UTF-16 without a mark needs "
            "--encoding utf-16le");
    }
}

LoadedGame load_game(sgf::Tree tree, const GameOptions& options, Warnings& warnings) {
    const Settings& given = options.settings;
    const std::string rules_name = sgf::read_text(tree, "RU");
    const auto handicap = given.contains("handicap") ? std::optional(changed(Terms(), given).handicap) : std::nullopt;
    tree = sgf::standardised(std::move(tree), {given.contains("rules"), given.contains("komi"), handicap, options.size},
                             warnings);
    const Terms terms = changed(sgf::read_terms(tree), given);
    sgf::Replay replay = sgf::replay(tree, terms, options.size);
    if (rules_name.empty() && !given.contains("rules")) {
        warnings.add(message("the file names no rules; {} rules are assumed")(terms.rules.title),
                     ", and --rules gives others");
    }
    if (!terms.komi) {
        warnings.add(message("the file has no komi; {} is assumed")(komi(terms)), ", and --komi gives another");
    }
    return {std::move(tree), terms, rules::described_by(rules_name).rules.scoring, std::move(replay)};
}

LoadedGame load_first_game(const std::string& file, const GameOptions& options, Warnings& warnings) {
    std::vector<sgf::Tree> trees = read_sgf(file, options, warnings);
    if (trees.size() > 1) {
        warnings.add(fmt::format("the file holds {} games, and only the first is read", trees.size()));
    }
    return load_game(std::move(trees.front()), options, warnings);
}

}  // namespace kiroku
