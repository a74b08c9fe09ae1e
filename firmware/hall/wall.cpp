#include "firmware/hall/wall.hpp"

#include <fmt/format.h>

#include "engine/settings/settings.hpp"
#include "engine/sgf/reader.hpp"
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

}  // namespace

InputError too_many_tables() {
    return InputError{fmt::format("a hall has at most {} tables", most_tables)};
}

WallTable parse_wall_table(std::string_view text) {
    const Json object = parse_object(text, "the state");
    const Fields fields(object, Fields(object).within("size", 2, largest_size));
    Settings settings = settings_from(fields);
    settings.erase("handicap");
    const Fields prisoners = fields.need(&Fields::object, "prisoners");
    const std::string id = fields.need(&Fields::text, "id");
    if (id.size() > 20) throw Fields::wrong("id", "at most 20 bytes");

    WallTable table{
        json_of(changed(Terms{.handicap = fields.within("handicap", 0, largest_size * largest_size)}, settings))};
    table.fields.update(
        {{"id", id},
         {"revision", fields.need(&Fields::whole, "revision")},
         {"phase", name(phase_from(fields))},
         {"size", fields.size()},
         {"moves", fields.within("moves", 0, longest_game)},
         {"rows", rows_in(fields)},
         {"turn", letter(fields.need(&Fields::colour, "turn"))},
         {"prisoners", {{"B", prisoners.need(&Fields::whole, "B")}, {"W", prisoners.need(&Fields::whole, "W")}}}});
    if (const auto last = fields.text("last")) {
        table.fields["last"] = last->empty() ? "" : letters(fields.need(&Fields::point, "last"));
    }
    if (const auto result = fields.result("result")) table.fields["result"] = notation(*result);
    if (const auto clock = fields.object("clock")) table.clock = clock_from(*clock);
    return table;
}

Wall::Tile& Wall::tile(const std::string& name) {
    if (!tiles_.contains(name) && tiles_.size() >= most_tables) throw too_many_tables();
    return tiles_[name];
}

std::string Wall::update(const std::string& name, WallTable table, Seconds now) {
    if (table.clock) table.clock->since = now;
    Tile& found = tile(name);
    found.table = std::move(table);
    return line(name, found, now);
}

std::string Wall::set_online(const std::string& name, bool is_online, Seconds now) {
    Tile& found = tile(name);
    return std::exchange(found.is_online, is_online) != is_online ? line(name, found, now) : "";
}

std::string Wall::remove(const std::string& name) {
    return tiles_.erase(name) > 0 ? json_line({{"table", name}, {"removed", true}}) : "";
}

std::string Wall::line(const std::string& name, const Tile& tile, Seconds now) {
    if (!tile.table) return "";
    Json object{{"table", name}, {"online", tile.is_online}};
    object.update(tile.table->fields);
    if (auto clock = tile.table->clock) {
        if (!tile.is_online) clock->running.reset();
        object["clock"] = json_of(*clock, now);
    }
    return json_line(object);
}

std::vector<std::string> Wall::lines(Seconds now) const {
    std::vector<std::string> all;
    for (const auto& [name, known] : tiles_) {
        if (known.table) all.push_back(line(name, known, now));
    }
    return all;
}

std::vector<std::string> Wall::names() const {
    std::vector<std::string> all;
    for (const auto& [name, known] : tiles_) all.push_back(name);
    return all;
}

}  // namespace kiroku
