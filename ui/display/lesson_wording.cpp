#include "ui/display/lesson_wording.hpp"

namespace kiroku::ui {
namespace {

using Tone = Message::Tone;
using Stage = LessonView::Stage;

Message laying_out(const TableView& view, const LessonView& lesson, Message message) {
    if (view.prompt.kind == Prompt::Kind::place) {
        const MessageId put = view.prompt.colour == Colour::black ? say::put_black_on : say::put_white_on;
        message.headline = put(label(view.prompt.points.front(), view.record));
        message.detail = say::left_to_lay_out(lesson.to_place.black.size() + lesson.to_place.white.size());
    } else {
        message.detail = say::match_the_picture;
    }
    return lesson.stage == Stage::try_again ? Message{Tone::request, say::try_again, message.headline} : message;
}

Message at_the_end(const TableView& view, const LessonView& lesson) {
    if (lesson.kind == Lesson::Kind::problem) {
        return {Tone::result, say::solved, view.count ? in_words(view.count->result()) : Phrase()};
    }
    return {Tone::result, say::end_of_record,
            lesson.guesses > 0 ? say::guessed_in_all(lesson.guessed, lesson.guesses) : lesson.text};
}

/// What the second line has to tell of the lesson itself.
Phrase standing(const LessonView& lesson) {
    if (lesson.was_well_guessed) {
        return (*lesson.was_well_guessed ? say::guessed_right : say::guessed_wrong)(lesson.guessed, lesson.guesses);
    }
    if (lesson.last && !lesson.last->point) return say::passed(title(lesson.last->colour));
    if (lesson.kind != Lesson::Kind::problem) return say::move_of(lesson.moves + 1, lesson.length);
    return {};
}

}  // namespace

Message lesson_message(const TableView& view, const LessonView& lesson, const std::optional<Message>& prompted) {
    if (prompted && view.prompt.kind == Prompt::Kind::camera) return *prompted;
    if (lesson.stage == Stage::done) return at_the_end(view, lesson);
    if (lesson.stage != Stage::play) return laying_out(view, lesson, prompted.value_or(Message()));
    if (!prompted && lesson.should_pass) return {Tone::advice, say::pass, say::hint};
    if (!prompted && lesson.has_failed) return {Tone::advice, say::try_again, say::to_play(title(view.turn))};
    if (!prompted) {
        const MessageId call = lesson.kind == Lesson::Kind::guess ? say::guess_the_move : say::to_play;
        return {Tone::calm, call(title(view.turn)), standing(lesson)};
    }
    Message message = *prompted;
    const bool is_wrong_guess = lesson.was_well_guessed == false && view.prompt.kind == Prompt::Kind::restore;
    if (is_wrong_guess || (view.prompt.kind == Prompt::Kind::place && lesson.kind != Lesson::Kind::problem)) {
        message.detail = standing(lesson);
    } else if (view.prompt.kind == Prompt::Kind::place && lesson.is_pupils_turn) {
        message.detail = say::hint;
    } else if (message.detail == say::not_part_of_game) {
        message.detail = say::to_play(title(view.turn));
    }
    return message;
}

}  // namespace kiroku::ui
