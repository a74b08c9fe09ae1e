#pragma once

#include "firmware/tournament/pairings.hpp"

namespace kiroku {

/// Reads CSV in UTF-8, with a game in each row below a row of headings. `round` is for a file that names none. Throws
/// InputError with the row and the cause.
[[nodiscard]] Pairings read_spreadsheet(const std::string& text, int round, Warnings& warnings);

}  // namespace kiroku
