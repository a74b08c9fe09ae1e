#pragma once

#include <string>

#include "engine/tracking/sighting.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// The events that take a client from one view to the next, each a line of JSON. A game starts if `before` is still
/// looking.
[[nodiscard]] std::string events_between(const TableView& before, const TableView& after, GameId game, Seconds now);

}  // namespace kiroku
