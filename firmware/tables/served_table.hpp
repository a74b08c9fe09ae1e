#pragma once

#include "firmware/hall/reporter.hpp"
#include "firmware/json/table.hpp"
#include "firmware/table/live_table.hpp"

namespace kiroku {

/// What all of a process's tables go by.
struct TableOptions {
    LiveTable::Options live;
    BrokerOptions broker;
    std::string own_name;    ///< What the hall calls the machine's own table.
    bool has_camera = true;  ///< If not, that table is on no wall.
    bool takes_pairings = false;
};

/// A live table as others know it: by its name, by its JSON, and in a hall. Any thread may use it.
class ServedTable {
public:
    /// The machine's own table has no `name`. Any other takes its pictures from a phone.
    ServedTable(const std::string& name, const TableOptions& options, Library& library, PictureStore& pictures,
                LiveTable::Show show);

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] LiveTable& live() { return live_; }

    /// As `/api/table` gives it.
    [[nodiscard]] std::string line(const TableSnapshot& snapshot, Viewer viewer) const {
        return json_line(json(snapshot, viewer));
    }
    [[nodiscard]] std::string line(Viewer viewer) const { return line(*live_.snapshot(), viewer); }

    /// As `/api/tables` lists it.
    [[nodiscard]] std::string tile(const TableSnapshot& snapshot, Viewer viewer) const;

    void report(const TableSnapshot& snapshot);
    void leave_hall();
    void set_other_tables(int count) { other_tables_ = count; }

private:
    [[nodiscard]] Json json(const TableSnapshot& snapshot, Viewer viewer) const;
    [[nodiscard]] Reporter::State state(const TableSnapshot& snapshot) const;

    std::string name_;
    std::string title_;
    std::string sender_;
    bool locked_;
    bool takes_pairings_;
    std::atomic<int> other_tables_ = 0;
    LiveTable live_;
    std::optional<Reporter> reporter_;
};

}  // namespace kiroku
