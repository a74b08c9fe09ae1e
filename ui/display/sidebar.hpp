#pragma once

#include "engine/view/table_view.hpp"
#include "ui/drawing/diagram.hpp"

// What stands beside the board. Each is laid out for the display's right-hand column.
namespace kiroku::ui {

/// The players with their time and prisoners, the last move and the terms.
void draw_standing(Canvas& canvas, const TableView& view, const PerColour<std::string>& clock_faces, Box box);

/// The count, item by item.
void draw_count(Canvas& canvas, const TableView& view, const Count& count, Box box);

/// Its title, and its task or what it taught.
void draw_lesson(Canvas& canvas, const LessonView& lesson, Box box);

}  // namespace kiroku::ui
