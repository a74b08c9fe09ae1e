#pragma once

#include "engine/view/table_view.hpp"
#include "ui/drawing/diagram.hpp"

namespace kiroku::ui {

/// The board with the last move, the prompt, hints or the count marked on it, as the camera sees it.
[[nodiscard]] Diagram diagram_for(const TableView& view);

}  // namespace kiroku::ui
