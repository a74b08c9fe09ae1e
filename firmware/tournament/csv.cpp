#include "firmware/tournament/csv.hpp"

#include <memory>

#include <csv.h>
#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/pattern.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

struct CsvGrid {
    std::size_t room;
    std::vector<CsvRow> rows{{}};

    bool take_room() { return room > 0 && --room > 0; }
};

bool could_be_a_value(const std::string& text) {
    return !first_match(R"(^(?:[-=+@.(\d$%#]|true$|false$|[a-z]{3,9}[-/ ]\d+$))", evened(text)).empty();
}

}  // namespace

std::vector<CsvRow> csv_rows(const std::string& text, char delimiter, std::size_t most_cells) {
    const auto end_cell = [](void* bytes, std::size_t size, void* data) {
        auto& grid = *static_cast<CsvGrid*>(data);
        if (grid.take_room()) grid.rows.back().emplace_back(trimmed({static_cast<const char*>(bytes), size}));
    };
    const auto end_row = [](int /*ending*/, void* data) {
        auto& grid = *static_cast<CsvGrid*>(data);
        if (grid.take_room()) grid.rows.emplace_back();
    };
    csv_parser state{};
    csv_init(&state, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> parser(&state, csv_free);
    csv_set_delim(parser.get(), delimiter);
    csv_set_space_func(parser.get(), [](unsigned char c) { return c == ' ' ? 1 : 0; });
    csv_set_blk_size(parser.get(), std::size_t{1} << 16U);
    // Rows are numbered as a spreadsheet numbers them, so a line must end only once.
    const std::string lines = replaced(replaced(replaced(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
    CsvGrid grid{most_cells};
    csv_parse(parser.get(), lines.data(), lines.size(), end_cell, end_row, &grid);
    csv_fini(parser.get(), end_cell, end_row, &grid);
    if (grid.room == 0) throw InputError(fmt::format("it has over {} cells", most_cells));
    return std::move(grid.rows);
}

std::string csv_text(const std::vector<CsvRow>& rows) {
    std::string text = "\ufeff";
    for (CsvRow row : rows) {
        for (std::string& cell : row) cell = '"' + replaced(cell, "\"", "\"\"") + '"';
        text += fmt::format("{}\r\n", fmt::join(row, ","));
    }
    return text;
}

std::string as_text_cell(const std::string& text) {
    return could_be_a_value(text) ? '\'' + text : text;
}

std::string from_text_cell(const std::string& cell) {
    return cell.starts_with('\'') && could_be_a_value(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace kiroku
