#pragma once

#include <map>

#include "engine/record/record.hpp"

namespace kiroku::ui {

inline constexpr std::size_t most_comment_bytes = 200'000;  ///< In one game.

/// What a printed record tells.
struct Kifu {
    Terms terms;
    std::string date;
    Phrase result;
    std::vector<Position> history;        ///< Every position in order, from the first.
    std::map<int, std::string> comments;  ///< By move number, with 0 for the start.
    std::string place;
    std::string rules_name;  ///< If the terms have only the nearest rules.
    Language language;
};

[[nodiscard]] Kifu kifu_of(const Record& record, std::string date, Language language = {});

// Each of these prints games one after another, and throws InputError if there is too much to print.

/// A page of A4 for each figure, and more if its comments need them.
[[nodiscard]] std::string kifu_pdf(const std::vector<Kifu>& games);

// All the figures on one sheet.
[[nodiscard]] std::string kifu_svg(const std::vector<Kifu>& games);
[[nodiscard]] std::string kifu_png(const std::vector<Kifu>& games);

}  // namespace kiroku::ui
