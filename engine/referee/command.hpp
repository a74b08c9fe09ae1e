#pragma once

#include <memory>
#include <variant>

#include "engine/game/edit.hpp"
#include "engine/lessons/lesson.hpp"

namespace kiroku {

/// What players tell the referee. They may also change settings, and make any edit.
namespace command {

struct Pass {};

struct Resign {
    std::optional<Colour> loser;  ///< By default the player to move. Also answers "Who won?".
};

/// Takes back what happened last: a move, a correction, or the end of the game.
struct Undo {};

/// Accepts the illegal stone, or the stones that are out of place.
struct LetStand {};

/// Agrees to the count, or to no result in a long cycle.
struct Accept {};

/// Plays on after a dispute.
struct Resume {
    std::optional<Colour> asker;  ///< The other player moves first.
};

/// Puts the game away, and waits for the board to be cleared. Before the first move, takes the stones as the set-up.
struct NewGame {};

/// Takes up the last game again, which was put away with its stones still on the board. The present one is dropped.
struct GoBack {};

/// Chooses colours by lot, or a handicap from the ranks. The first player is the one now named as Black.
struct Pair {};

/// Makes the record agree with the board. Where no few changes can, the position starts a new game.
struct TakeBoard {};

/// Ends the game with this result, or replaces the one that it has.
struct SetResult {
    Result result;
};

struct PauseClock {
    bool paused = true;
};

struct AdjustClock {
    Colour colour = Colour::black;
    Seconds change{};
};

/// What the program said in the position that the view shows.
struct ProgramAnswer {
    struct Failure {
        std::string cause;
    };

    std::string name;
    std::variant<Move, Resign, Failure> answer;
};

/// Forgets the program's answer, so that it is asked again.
struct AskAgain {};

/// Settings for the game after this one, wherever this one stands.
struct NextGame {
    Settings settings;
};

/// An edit from someone who has named this game. Unlike one for the table, it also reaches a game that has left it.
struct Mend {
    Edit edit;
};

/// Puts any game away, as NewGame does. Nothing is recorded until the lesson ends.
struct StartLesson {
    std::shared_ptr<const Lesson> lesson;
};

/// What a pupil can ask for, besides a pass.
struct InLesson {
    enum class Step { hint, back, again, end };
    Step step = Step::end;
};

[[nodiscard]] constexpr std::string_view name(InLesson::Step step) {
    constexpr std::array names{"hint", "back", "again", "end"};
    return names.at(static_cast<std::size_t>(step));
}

}  // namespace command

using Command =
    std::variant<command::Pass, command::Resign, command::Undo, command::LetStand, command::Accept, command::Resume,
                 command::NewGame, command::GoBack, command::Pair, command::TakeBoard, command::SetResult,
                 command::PauseClock, command::AdjustClock, command::ProgramAnswer, command::AskAgain,
                 command::NextGame, command::Mend, command::StartLesson, command::InLesson, Settings, Edit>;

}  // namespace kiroku
