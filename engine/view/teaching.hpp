#pragma once

#include "engine/life/analysis.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// Chains in atari, and the liberties of the stone that was played `last`.
[[nodiscard]] Hints hints_for(const Board& board, std::optional<Point> last);

/// Whether the view's mode offers the score estimate now.
[[nodiscard]] bool wants_estimate(const TableView& view);

/// Adds the hints and the estimate that the view's mode offers. An earlier position's estimate stands until the next.
void add_teaching(TableView& view, const std::optional<Estimate>& estimate);

}  // namespace kiroku
