#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/lessons/lesson.hpp"

namespace kiroku {

/// The problems that come with Kiroku, in the order in which a beginner takes them.
[[nodiscard]] const std::vector<std::shared_ptr<const Lesson>>& first_lessons();

/// Null if there is none.
[[nodiscard]] std::shared_ptr<const Lesson> lesson_named(std::string_view id);

/// Null for the last, and for any that does not come with Kiroku.
[[nodiscard]] std::shared_ptr<const Lesson> lesson_after(std::string_view id);

}  // namespace kiroku
