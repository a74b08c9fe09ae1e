#pragma once

#include <string>
#include <vector>

#include "engine/referee/referee.hpp"

namespace kiroku {

/// Keeps up with a referee, and holds every game of the sitting.
class EventCollector {
public:
    /// Gives the events since the last call, each a line of JSON.
    std::string catch_up(Referee& referee, Seconds now);

    [[nodiscard]] const TableView& view() const { return view_; }

    /// In order, so that the first has id 1. A last game with no stones is left out, unless it is the only one.
    [[nodiscard]] std::vector<Record> games() const;

    /// The games as an SGF collection. `date` is YYYY-MM-DD.
    [[nodiscard]] std::string sgf(std::string_view date) const;

private:
    std::vector<Record> past_;
    TableView view_;
    int revision_ = -1;
};

}  // namespace kiroku
