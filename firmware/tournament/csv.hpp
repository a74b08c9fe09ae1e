#pragma once

#include <string>
#include <vector>

namespace kiroku {

using CsvRow = std::vector<std::string>;

/// Every row, empty ones too, with the spaces around each cell taken off. Throws InputError past `most_cells`.
[[nodiscard]] std::vector<CsvRow> csv_rows(const std::string& text, char delimiter, std::size_t most_cells);

/// With commas, and the mark by which spreadsheets know UTF-8.
[[nodiscard]] std::string csv_text(const std::vector<CsvRow>& rows);

/// Behind an apostrophe, if a spreadsheet could take it for a formula, a number or a date.
[[nodiscard]] std::string as_text_cell(const std::string& text);

/// Without that apostrophe.
[[nodiscard]] std::string from_text_cell(const std::string& cell);

}  // namespace kiroku
