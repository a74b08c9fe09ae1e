#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/record/record.hpp"

namespace kiroku {

/// Something to be done on the real board, with Kiroku showing the way.
struct Lesson {
    enum class Kind {
        position,  ///< Once it is laid out, a game starts from it.
        replay,
        guess,    ///< A replay in which the pupil tries each move first.
        problem,  ///< The pupil plays, and is answered from the lines.
    };

    Kind kind = Kind::problem;
    std::string id;  ///< Of one that comes with Kiroku.
    Phrase title;
    Phrase task;
    Phrase moral;  ///< For when it is done.
    Rules rules = rules::japanese;
    Board setup{9};
    PerColour<int> prisoners;      ///< Taken before the set-up.
    int moves_before = 0;          ///< Of the game, before the set-up.
    std::vector<Moves> lines;      ///< Each from the set-up. A game has one.
    std::vector<Moves> solutions;  ///< Those of a problem's lines that are right.
    std::optional<Colour> pupil;   ///< Nothing for one who guesses for both.
    bool is_counted = false;       ///< When it is done.
};

[[nodiscard]] constexpr std::string_view name(Lesson::Kind kind) {
    constexpr std::array names{"position", "replay", "guess", "problem"};
    return names.at(static_cast<std::size_t>(kind));
}

/// From a record as it stood after so many `moves`: by default all for a position, and none for the rest. A problem
/// always starts from its set-up. Throws InputError if the record has nothing of that kind to teach.
[[nodiscard]] Lesson lesson_from(const Record& record, Lesson::Kind kind, std::optional<int> moves = {},
                                 std::optional<Colour> pupil = {});

/// The points that it uses, at the start or in any line.
[[nodiscard]] Points points_of(const Lesson& lesson);

/// The lesson on a board of this size, turned clockwise. Only a problem that keeps to one corner can change boards.
[[nodiscard]] std::optional<Lesson> fitted(Lesson lesson, int size, int quarter_turns = 0);

}  // namespace kiroku
