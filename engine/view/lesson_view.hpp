#pragma once

#include <optional>
#include <string>

#include "engine/lessons/lesson.hpp"

namespace kiroku {

/// How far a lesson has come.
struct LessonView {
    enum class Stage {
        set_up,
        play,
        try_again,  ///< The stones are being put back.
        done,
    };

    Lesson::Kind kind = Lesson::Kind::problem;
    std::string id;
    Phrase title;
    Phrase text;  ///< The task, and then the moral.
    Stage stage = Stage::set_up;
    PerColour<Points> to_place;  ///< Still to be laid out.
    Points focus;                ///< What a problem is about.
    bool is_pupils_turn = false;
    bool has_failed = false;   ///< The pupil is back at the start of a problem after a wrong move.
    bool should_pass = false;  ///< The pupil has asked for a hint, and that is it.
    std::optional<Move> last;  ///< Unless it is where the lesson began.
    int moves = 0;             ///< Counted from the start of the game.
    int length = 0;
    int guesses = 0;
    int guessed = 0;                       ///< Rightly.
    std::optional<bool> was_well_guessed;  ///< The last guess, until the game has moved on.

    bool operator==(const LessonView&) const = default;
};

[[nodiscard]] constexpr std::string_view name(LessonView::Stage stage) {
    constexpr std::array names{"set-up", "play", "try-again", "done"};
    return names.at(static_cast<std::size_t>(stage));
}

}  // namespace kiroku
