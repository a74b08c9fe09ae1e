#pragma once

#include "engine/game/game.hpp"

namespace kiroku {

inline constexpr std::size_t longest_history = 1000;  ///< Past so many edits, the oldest can no longer be undone.

/// The one way in which people change a game, live or stored. The edit is kept in its history, unless it changes
/// nothing. `now` is the table's time, for a game that is on one. Throws InputError with the reason.
[[nodiscard]] Game amend(const Game& game, const Edit& edit, Author author, Seconds now = {});

/// `after`, with an edit in its history that leads back to `before`. It is for a change that the referee has made.
[[nodiscard]] Game noted(Game after, const Game& before, const Edit& edit, Author author);

/// `game`, with the edits that are in force in another copy of it. Details always hold, but for an end if the game
/// `was_played_on`. Any other edit holds if it still replaces what it did.
[[nodiscard]] Game amended_like(Game game, const Game& other, bool was_played_on);

/// Whether the edit would delete the game, or change a setting that an organiser can lock.
[[nodiscard]] bool is_lockable(const Edit& edit, const Game& game, const Preferences& preferences = {});

}  // namespace kiroku
