#pragma once

#include <string>

#include "engine/referee/table_view.hpp"
#include "engine/tracking/sighting.hpp"

namespace kiroku {

/// The events that take a client from one view to the next, each a line of JSON.
[[nodiscard]] std::string events_between(const TableView& before, const TableView& after, Seconds now);

}  // namespace kiroku
