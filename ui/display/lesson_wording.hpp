#pragma once

#include "ui/display/wording.hpp"

namespace kiroku::ui {

/// `prompted` is what a game would say of the view's prompt, if it has one.
[[nodiscard]] Message lesson_message(const TableView& view, const LessonView& lesson,
                                     const std::optional<Message>& prompted);

}  // namespace kiroku::ui
