#pragma once

#include <memory>
#include <vector>

#include "ui/console/actions.hpp"

namespace kiroku::ui {

/// What a pupil can do now.
[[nodiscard]] std::vector<Action> lesson_actions(const TableView& view, const LessonView& lesson);

/// It asks first if a game is being played.
[[nodiscard]] Action starting(const std::shared_ptr<const Lesson>& lesson, const TableView& view);

}  // namespace kiroku::ui
