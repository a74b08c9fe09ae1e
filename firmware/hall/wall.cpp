#include "firmware/hall/wall.hpp"

#include <fmt/format.h>

namespace kiroku {
namespace {

std::string line_of(const Wall::Tile& tile, Seconds now) {
    Json object{{"table", tile.title()}, {"online", tile.is_online}};
    if (tile.shares_name) object["shares_name"] = true;
    object.update(tile.table->fields);
    if (auto clock = tile.table->clock) {
        clock->since = tile.heard_at;
        if (!tile.is_online) clock->running.reset();
        object["clock"] = json_of(*clock, now);
    }
    return json_line(object);
}

std::string removal_of(const Wall::Tile& tile) {
    return json_line({{"table", tile.title()}, {"removed", true}});
}

void append(Wall::Lines& lines, const Wall::Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

}  // namespace

InputError too_many_tables() {
    return InputError{fmt::format("a hall has at most {} tables", most_tables)};
}

std::string Wall::Tile::title() const {
    return twin > 1 ? fmt::format("{} ({})", name, twin) : name;
}

Wall::Stand& Wall::stand_of(const std::string& name) {
    if (!stands_.contains(name) && stands_.size() + twins_ >= most_tables) throw too_many_tables();
    return stands_[name];
}

Wall::Lines Wall::renumber(Stand& stand, Seconds now) {
    Lines lines;
    for (Tile& tile : stand.tiles) {
        tile.twin = static_cast<int>(lines.size()) + 1;
        tile.shares_name = stand.tiles.size() > 1;
        lines.push_back(line_of(tile, now));
    }
    return lines;
}

Wall::Lines Wall::update(const std::string& name, std::shared_ptr<const WallTable> table, Seconds now) {
    constexpr std::size_t senders_remembered = 64;
    Stand& stand = stand_of(name);
    auto tile = std::ranges::find(stand.tiles, table->sender, [](const Tile& known) { return known.table->sender; });
    const bool is_known = tile != stand.tiles.end();
    if (!is_known && stand.tiles.size() == 1 && std::ranges::count(stand.earlier_senders, table->sender) == 0) {
        tile = stand.tiles.begin();
        stand.earlier_senders.push_front(tile->table->sender);
        if (stand.earlier_senders.size() > senders_remembered) stand.earlier_senders.pop_back();
    } else if (!is_known) {
        if (!stand.tiles.empty() && stands_.size() + twins_ >= most_tables) throw too_many_tables();
        twins_ += stand.tiles.empty() ? 0 : 1;
        tile = stand.tiles.insert(tile, {.name = name});
    }
    tile->is_online = stand.is_online || stand.tiles.size() > 1;
    tile->table = std::move(table);
    tile->heard_at = now;
    return is_known ? Lines{line_of(*tile, now)} : renumber(stand, now);
}

Wall::Lines Wall::set_online(const std::string& name, bool is_online, Seconds now) {
    Stand& stand = stand_of(name);
    stand.is_online = is_online;
    Lines lines;
    for (Tile& tile : stand.tiles) {
        // Of twins, the one that is there says so with its next state.
        if (tile.is_online == is_online || (is_online && tile.shares_name)) continue;
        tile.is_online = is_online;
        lines.push_back(line_of(tile, now));
    }
    return lines;
}

Wall::Lines Wall::remove(const std::string& name) {
    const auto stand = stands_.extract(name);
    Lines lines;
    if (!stand) return lines;
    for (const Tile& tile : stand.mapped().tiles) {
        twins_ -= tile.twin > 1 ? 1 : 0;
        lines.push_back(removal_of(tile));
    }
    return lines;
}

Wall::Lines Wall::set_all_offline(Seconds now) {
    Lines lines;
    for (const auto& item : stands_) append(lines, set_online(item.first, false, now));
    return lines;
}

Wall::Lines Wall::drop_silent_twins(Seconds now) {
    constexpr Seconds longest_silence{30};
    Lines lines;
    for (auto& [name, stand] : stands_) {
        const auto silent = std::ranges::min_element(stand.tiles, {}, &Tile::heard_at);
        if (stand.tiles.size() < 2 || now - silent->heard_at < longest_silence) continue;
        lines.push_back(removal_of(stand.tiles.back()));
        stand.tiles.erase(silent);
        --twins_;
        append(lines, renumber(stand, now));
    }
    return lines;
}

std::vector<Wall::Tile> Wall::tiles() const {
    std::vector<Tile> all;
    for (const auto& [name, stand] : stands_) all.insert(all.end(), stand.tiles.begin(), stand.tiles.end());
    return all;
}

std::vector<Wall::Tile> Wall::tiles_named(const std::string& name) const {
    return stands_.contains(name) ? stands_.at(name).tiles : std::vector<Tile>();
}

Wall::Lines Wall::lines(Seconds now) const {
    Lines all;
    for (const Tile& tile : tiles()) all.push_back(line_of(tile, now));
    return all;
}

std::shared_ptr<const WallTable> Wall::find(const std::string& title) const {
    const std::vector<Tile> all = tiles();
    const auto found = std::ranges::find(all, title, &Tile::title);
    return found != all.end() ? found->table : nullptr;
}

}  // namespace kiroku
