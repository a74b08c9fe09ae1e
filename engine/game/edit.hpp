#pragma once

#include <variant>

#include "engine/settings/settings.hpp"

namespace kiroku {

/// How a game came to its end.
struct End {
    std::optional<Result> result;  ///< Without one, the count decides.

    bool operator==(const End&) const = default;
};

/// What people change in a game, on the table or off it.
namespace edit {

struct InsertMove {
    MoveNumber number{};
    Move move;

    bool operator==(const InsertMove&) const = default;
};

struct RelocateMove {
    MoveNumber number{};
    Point to;

    bool operator==(const RelocateMove&) const = default;
};

struct DeleteMove {
    MoveNumber number{};

    bool operator==(const DeleteMove&) const = default;
};

struct SwapMoves {
    MoveNumber first{};
    MoveNumber second{};

    bool operator==(const SwapMoves&) const = default;
};

struct ToggleDead {
    Point point;

    bool operator==(const ToggleDead&) const = default;
};

struct SetPrisoners {
    PerColour<int> taken;

    bool operator==(const SetPrisoners&) const = default;
};

/// Changes those that are given. An end stops the game, or replaces the one that it has.
struct Details {
    Settings settings;
    std::optional<End> end;
    std::optional<std::string> date;
    std::optional<bool> deleted;

    bool operator==(const Details&) const = default;
};

/// Ends the game by the count, with the dead stones as they are marked.
struct AcceptCount {
    bool operator==(const AcceptCount&) const = default;
};

/// Takes back the end of the game.
struct Reopen {
    bool operator==(const Reopen&) const = default;
};

/// The referee has made the record agree with the board. Only a history has this: no one else could carry it out.
struct FollowBoard {
    bool operator==(const FollowBoard&) const = default;
};

/// Something that a director has done at the table, or that has happened to the game, which no undo can reach. Only a
/// history has this.
struct Ruling {
    enum class Kind { time, pause, restart, take_back, let_stand, put_away, collected };

    Kind kind = Kind::time;
    Colour colour = Colour::black;  ///< Whose time.
    int amount = 0;                 ///< The seconds that were given, or the number of the move.

    bool operator==(const Ruling&) const = default;
};

struct UndoEdit {
    bool operator==(const UndoEdit&) const = default;
};

struct RedoEdit {
    bool operator==(const RedoEdit&) const = default;
};

}  // namespace edit

using Edit = std::variant<edit::InsertMove, edit::RelocateMove, edit::DeleteMove, edit::SwapMoves, edit::ToggleDead,
                          edit::SetPrisoners, edit::Details, edit::AcceptCount, edit::Reopen, edit::FollowBoard,
                          edit::Ruling, edit::UndoEdit, edit::RedoEdit>;

/// Where an edit or a command came from.
enum class Author { buttons, page, program, command_line, director, hall };

}  // namespace kiroku
