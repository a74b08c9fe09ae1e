#pragma once

#include "engine/view/table_view.hpp"
#include "firmware/json/fields.hpp"

namespace kiroku {

[[nodiscard]] Json first_lessons_json(Language language);

[[nodiscard]] Json json_of(const LessonView& lesson, const Hints& hints, Language language);

/// The lesson that a request asks to have made of a record. Throws InputError.
[[nodiscard]] Lesson lesson_asked_of(const Record& record, const Fields& fields);

}  // namespace kiroku
