#pragma once

#include <fmt/format.h>

#include "firmware/http/server.hpp"
#include "firmware/tables/served_table.hpp"
#include "ui/console/bell.hpp"

namespace kiroku {

inline constexpr std::size_t most_phone_tables = 40;

/// The feeds on which tables tell of themselves.
namespace channel {

[[nodiscard]] inline std::string of_all_tables(Viewer viewer) {
    return fmt::format("{}/{}/tables", name(viewer.role), viewer.language.tag);
}

[[nodiscard]] inline std::string of_table(const std::string& table, Viewer viewer) {
    return of_all_tables(viewer) + '/' + table;
}

[[nodiscard]] inline std::string of_tunes(const std::string& name) {
    return "tunes/" + name;
}

}  // namespace channel

/// A process's tables: the machine's own, which has no name, and one for each phone. It lives on the main loop.
class Tables {
public:
    /// A table is not closed while anyone holds one of these. It owns nothing, so any thread may drop it at any time.
    using Lease = std::shared_ptr<ServedTable>;

    /// Takes up every table that the library knows. `on_change` is called when the machine's own changes.
    Tables(Loop& loop, net::Server& server, Library& library, PictureStore& pictures, TableOptions options,
           Task on_change);

    [[nodiscard]] ServedTable& own() const { return *own_.lease; }

    /// Nothing if there is no such table.
    [[nodiscard]] Lease find(const std::string& name) const;

    /// The table that has this game, or else the machine's own.
    [[nodiscard]] Lease holder_of(GameId game) const;

    /// Each as a line of JSON.
    [[nodiscard]] std::vector<std::string> tiles(Viewer viewer) const;

    /// Throws InputError if a table of this name neither is open nor may be.
    void check_room_for(const std::string& name) const;

    /// Makes a phone's table, and then calls `done`. Throws as `check_room_for` does.
    void open(const std::string& name, Task done);

    /// Puts a phone's table away, and then calls `done`. Its games stay in the library.
    void close(const std::string& name, const Task& done);

private:
    struct Seat {
        explicit Seat(std::unique_ptr<ServedTable> made);

        std::unique_ptr<ServedTable> table;
        Lease lease;
        ui::Bell bell;
    };

    [[nodiscard]] std::unique_ptr<ServedTable> make(const std::string& name);
    void seat(const std::string& name);
    void show(const std::string& name, const TableSnapshot& snapshot);
    void count_tables();
    void tick();
    void finish_closing(const std::string& name, const Task& done);
    [[nodiscard]] bool is_listed(const ServedTable& table, const TableSnapshot& snapshot) const;

    Loop& loop_;
    net::Server& server_;
    Library& library_;
    PictureStore& pictures_;
    TableOptions options_;
    Task on_change_;
    Seat own_;
    std::map<std::string, Seat> phones_;
    bool is_ticking_ = false;

    /// Tables on their way in or out, which are the usher's while it works on them.
    std::map<std::string, std::unique_ptr<ServedTable>> opening_;
    std::map<std::string, Seat> closing_;
    Worker usher_;
};

}  // namespace kiroku
