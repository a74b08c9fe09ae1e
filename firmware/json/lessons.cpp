#include "firmware/json/lessons.hpp"

#include "engine/lessons/first_lessons.hpp"
#include "engine/text.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

Json first_lessons_json(Language language) {
    Json list = Json::array();
    for (const auto& lesson : first_lessons()) {
        list.push_back(
            {{"id", lesson->id}, {"title", worded(lesson->title, language)}, {"task", worded(lesson->task, language)}});
        if (!fitted(*lesson, largest_size)) list.back()["size"] = lesson->setup.size();
    }
    return list;
}

Json json_of(const LessonView& lesson, const Hints& hints, Language language) {
    Json object{{"kind", name(lesson.kind)},
                {"title", worded(lesson.title, language)},
                {"text", worded(lesson.text, language)},
                {"stage", name(lesson.stage)},
                {"to_place", json_of(lesson.to_place)},
                {"liberties", json_of(hints.liberties)},
                {"moves", lesson.moves}};
    if (lesson.last) object["last"] = letters(*lesson.last);
    if (lesson.kind == Lesson::Kind::guess) object.update({{"guesses", lesson.guesses}, {"guessed", lesson.guessed}});
    return object;
}

Lesson lesson_asked_of(const Record& record, const Fields& fields) {
    const auto kind = value_named(fields.need(&Fields::text, "kind"), Lesson::Kind::problem);
    if (!kind) throw Fields::wrong("kind", "position, replay, guess or problem");
    return lesson_from(from_blacks_seat(record), *kind, fields.whole("move"), fields.colour("colour"));
}

}  // namespace kiroku
