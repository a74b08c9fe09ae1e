#pragma once

#include "engine/record/record.hpp"

namespace kiroku::ui {

/// What a printed record tells.
struct Kifu {
    Terms terms;
    std::string date;
    std::string result;
    std::vector<Position> history;  ///< Every position in order, from the first.
};

[[nodiscard]] Kifu kifu_of(const Record& record, std::string date);

/// A page of A4 for each figure.
[[nodiscard]] std::string kifu_pdf(const Kifu& kifu);

// All the figures on one sheet. These throw InputError if there are too many for that.
[[nodiscard]] std::string kifu_svg(const Kifu& kifu);
[[nodiscard]] std::string kifu_png(const Kifu& kifu);

}  // namespace kiroku::ui
