#include "firmware/hall/wall_table.hpp"

#include <sstream>

#include <fmt/format.h>

#include "firmware/json/commands.hpp"

namespace kiroku {
namespace {

std::vector<std::string> rows_in(const Fields& fields) {
    const auto size = static_cast<std::size_t>(fields.size());
    std::vector<std::string> rows = fields.texts("rows", size);
    const auto is_row = [&](const std::string& row) {
        return row.size() == size && row.find_first_not_of("XO.") == std::string::npos;
    };
    if (rows.size() != size || !std::ranges::all_of(rows, is_row)) {
        throw Fields::wrong("rows", "a square of X, O and dots");
    }
    return rows;
}

/// From "Bdd Wpp B".
std::vector<Entry> entries_in(const Fields& fields) {
    std::vector<Entry> entries;
    std::istringstream words(fields.text("played").value_or(""));
    for (std::string word; words >> word;) {
        const auto colour = colour_lettered(word.substr(0, 1));
        const auto point = parse_point(word.substr(1), fields.size());
        if (!colour || (word.size() > 1 && !point) || std::ssize(entries) == longest_game) {
            throw Fields::wrong("played", "a game's moves, like Bdd Wpp B");
        }
        entries.push_back({{*colour, point}});
    }
    return entries;
}

Record record_in(const Fields& fields) {
    Settings settings = settings_from(fields);
    settings.erase("handicap");
    settings.erase("language");  // A later table may have one that this hall lacks.
    Record record{
        .terms = changed(Terms{.handicap = fields.within("handicap", 0, largest_size * largest_size)}, settings),
        .setup = Board(fields.size()),
        .entries = entries_in(fields),
        .result = fields.result("result")};
    const auto stones = fields.points_by_colour("setup").value_or(PerColour<Points>());
    for (const Colour colour : both_colours) record.setup.set(stones[colour], colour);
    return record;
}

std::string id_in(const Fields& fields, const char* key, std::size_t longest) {
    std::string id = fields.text(key).value_or("");
    if (id.size() > longest) throw Fields::wrong(key, fmt::format("at most {} bytes", longest));
    return id;
}

}  // namespace

Json fields_for_hall(const std::string& sender, const Record& record, const std::optional<SeatStatus>& seats) {
    std::vector<std::string> words;
    for (const Move move : record.moves()) words.push_back(std::string(letter(move.colour)) + letters(move));
    Json object{
        {"sender", sender}, {"setup", json_of(record.setup)}, {"played", fmt::to_string(fmt::join(words, " "))}};
    if (seats) object["pairing"] = {{"offered", seats->offered}, {"current", seats->current}};
    return object;
}

WallTable parse_wall_table(std::string_view text) {
    const Json object = parse_object(text, "the state");
    const Fields fields(object, Fields(object).within("size", 2, largest_size));
    const Fields prisoners = fields.need(&Fields::object, "prisoners");
    WallTable table{.sender = id_in(fields, "sender", 20),
                    .game = id_in(fields, "id", 20),
                    .moves = fields.within("moves", 0, longest_game),
                    .record = record_in(fields)};
    table.fields = json_of(table.record.terms);
    table.fields.update(
        {{"id", table.game},
         {"revision", fields.need(&Fields::whole, "revision")},
         {"phase", name(phase_from(fields))},
         {"size", fields.size()},
         {"moves", table.moves},
         {"rows", rows_in(fields)},
         {"turn", letter(fields.need(&Fields::colour, "turn"))},
         {"prisoners", {{"B", prisoners.need(&Fields::whole, "B")}, {"W", prisoners.need(&Fields::whole, "W")}}}});
    if (const auto last = fields.text("last")) {
        table.fields["last"] = last->empty() ? "" : letters(fields.need(&Fields::point, "last"));
    }
    if (const auto& result = table.record.result) table.fields["result"] = notation(*result);
    if (const auto clock = fields.object("clock")) table.clock = clock_from(*clock);
    if (const auto seats = fields.object("pairing")) {
        table.seats = {id_in(*seats, "offered", longest_seating_id), id_in(*seats, "current", longest_seating_id)};
    }
    return table;
}

}  // namespace kiroku
