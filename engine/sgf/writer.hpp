#pragma once

#include <string>
#include <string_view>

#include "engine/record/record.hpp"

namespace kiroku::sgf {

/// One game tree in UTF-8, with the game as played on its first branch. Several in a row make a collection.
/// `date` is YYYY-MM-DD.
[[nodiscard]] std::string write(const Record& record, std::string_view date);

}  // namespace kiroku::sgf
