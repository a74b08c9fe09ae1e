#pragma once

#include "engine/game/game.hpp"
#include "engine/referee/bookmark.hpp"

namespace kiroku {

/// What outlasts a game at a table.
struct House {
    Preferences preferences;
    std::optional<double> even_komi;  ///< For the pair after a handicap game.

    bool operator==(const House&) const = default;
};

/// What a table knows of the games on either side of its own.
struct Handover {
    Settings for_next;                ///< What people have entered for the next game.
    std::optional<Board> last_board;  ///< The last game's position, if it was put away before the board was cleared.

    bool operator==(const Handover&) const = default;
};

/// All that a referee starts from, at a game's beginning or after a power cut.
struct Opening {
    Seconds time{};
    Cadence cadence = Cadence::video;
    std::uint64_t seed = 0;  ///< For drawing lots.
    House house;
    Game game;
    std::optional<Bookmark> bookmark;  ///< Without one, the first board in view is the game's set-up.

    /// After a power cut: the next game's terms, which do not take after this one's. The camera has yet to confirm
    /// that this game is still on the board.
    std::optional<Terms> after_restart;
    Handover handover;
};

/// Where a table was when its power went, besides its game.
struct TableState {
    House house;
    std::optional<Bookmark> bookmark;  ///< If the game could go on.
    Handover handover;

    bool operator==(const TableState&) const = default;
};

[[nodiscard]] Opening first_opening(const Choices& choices, Cadence cadence = Cadence::video, std::uint64_t seed = 0);

/// Goes on with a game that was put away. `witness` has been watching the board since the time `since`.
[[nodiscard]] Opening taken_up(const Game& last, const Witness& witness, Seconds since, Opening opening);

/// Whether a table that is switched on again takes up its last game.
[[nodiscard]] bool is_resumed(const Game& last, const TableState& state);

/// `settings` apply to the preferences, and to the first game that has not begun.
[[nodiscard]] Opening reopening(const Game& last, const TableState& state, const Settings& settings,
                                std::uint64_t seed);

}  // namespace kiroku
