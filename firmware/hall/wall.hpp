#pragma once

#include <map>

#include "engine/view/table_view.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

inline constexpr std::size_t most_tables = 1000;

[[nodiscard]] InputError too_many_tables();

/// As much of a table's state as the wall shows, with every part checked.
struct WallTable {
    Json fields;  ///< All but the clock.
    std::optional<Clock> clock;
};

/// Throws InputError with the cause.
[[nodiscard]] WallTable parse_wall_table(std::string_view text);

/// Every table of a hall, by name. Each change gives the line of JSON to tell viewers, if any.
class Wall {
public:
    /// Throws InputError if there would be too many tables.
    [[nodiscard]] std::string update(const std::string& name, WallTable table, Seconds now);
    [[nodiscard]] std::string set_online(const std::string& name, bool is_online, Seconds now);
    [[nodiscard]] std::string remove(const std::string& name);

    [[nodiscard]] std::vector<std::string> lines(Seconds now) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    struct Tile {
        std::optional<WallTable> table;
        bool is_online = true;
    };

    [[nodiscard]] Tile& tile(const std::string& name);
    [[nodiscard]] static std::string line(const std::string& name, const Tile& tile, Seconds now);

    std::map<std::string, Tile> tiles_;
};

}  // namespace kiroku
