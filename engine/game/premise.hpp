#pragma once

#include "engine/game/game.hpp"

namespace kiroku {

/// What the sender of an edit took for granted about the game, so that one that is sent twice, or from a screen that is
/// out of date, can be refused. Moves that are played meanwhile do not matter.
struct Premise {
    std::optional<int> changes;  ///< The length of the game's history.
    std::optional<std::pair<MoveNumber, PlayId>> play;

    [[nodiscard]] bool holds_for(const Game& game) const {
        if (changes && *changes != std::ssize(game.history)) return false;
        if (!play) return true;
        const int index = number_of(play->first) - 1;
        return index >= 0 && index < std::ssize(game.record.entries) && game.record.entries[index].id == play->second;
    }
};

}  // namespace kiroku
