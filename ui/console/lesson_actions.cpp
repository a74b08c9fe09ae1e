#include "ui/console/lesson_actions.hpp"

#include "engine/lessons/first_lessons.hpp"

namespace kiroku::ui {

std::vector<Action> lesson_actions(const TableView& view, const LessonView& lesson) {
    using command::InLesson;
    using Step = InLesson::Step;
    const bool is_done = lesson.stage == LessonView::Stage::done;
    const bool is_problem = lesson.kind == Lesson::Kind::problem;
    std::vector<Action> actions;
    if (const auto next = lesson_after(lesson.id); is_done && next && fitted(*next, view.board.size())) {
        actions.push_back({.label = say::next_lesson,
                           .command = command::StartLesson{next},
                           .button = Button::top_left,
                           .is_urgent = true});
    }
    if (is_problem && lesson.is_pupils_turn) actions.push_back({say::pass, command::Pass{}, Button::top_left});
    if (!is_problem && lesson.last) actions.push_back({say::step_back, InLesson{Step::back}, Button::top_left});
    if (lesson.is_pupils_turn) actions.push_back({say::hint, InLesson{Step::hint}, Button::bottom_left});
    if (lesson.last) {
        actions.push_back(
            {say::again, InLesson{Step::again}, is_done ? std::optional(Button::bottom_left) : std::nullopt});
    }
    actions.push_back({.label = say::end_lesson,
                       .command = InLesson{Step::end},
                       .button = Button::bottom_right,
                       .question = is_done || is_problem ? Phrase() : say::does_lesson_end});
    return actions;
}

Action starting(const std::shared_ptr<const Lesson>& lesson, const TableView& view) {
    const bool is_in_play = !view.record.entries.empty() && !view.record.result;
    return {.label = lesson->title,
            .command = command::StartLesson{lesson},
            .question = is_in_play ? say::lesson_replaces_game : Phrase()};
}

}  // namespace kiroku::ui
