#pragma once

#include <deque>
#include <map>

#include "firmware/hall/wall_table.hpp"

namespace kiroku {

inline constexpr std::size_t most_tables = 1000;

[[nodiscard]] InputError too_many_tables();

/// Every table of a hall, by name. Each change gives the lines of JSON to tell viewers.
class Wall {
public:
    using Lines = std::vector<std::string>;

    struct Tile {
        std::string name;
        int twin = 1;  ///< Counts the tables that have this name.
        bool shares_name = false;
        bool is_online = true;
        std::shared_ptr<const WallTable> table;
        Seconds heard_at{};

        /// "Table 1", and then "Table 1 (2)".
        [[nodiscard]] std::string title() const;
    };

    /// These two throw InputError if there would be too many tables.
    Lines update(const std::string& name, std::shared_ptr<const WallTable> table, Seconds now);
    Lines set_online(const std::string& name, bool is_online, Seconds now);

    Lines remove(const std::string& name);
    Lines set_all_offline(Seconds now);

    /// A last will does not say which of two tables with one name has gone, so silence must.
    Lines drop_silent_twins(Seconds now);

    [[nodiscard]] Lines lines(Seconds now) const;
    [[nodiscard]] std::vector<Tile> tiles() const;
    [[nodiscard]] std::vector<Tile> tiles_named(const std::string& name) const;

    /// Nothing if no tile has this title.
    [[nodiscard]] std::shared_ptr<const WallTable> find(const std::string& title) const;

private:
    /// All that has been said under one name.
    struct Stand {
        std::vector<Tile> tiles;
        bool is_online = true;
        std::deque<std::string> earlier_senders;  ///< One that is heard again has not restarted: it is another table.
    };

    [[nodiscard]] Stand& stand_of(const std::string& name);
    [[nodiscard]] static Lines renumber(Stand& stand, Seconds now);

    std::map<std::string, Stand> stands_;
    std::size_t twins_ = 0;
};

}  // namespace kiroku
