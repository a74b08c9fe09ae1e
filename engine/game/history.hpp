#pragma once

#include "engine/game/game.hpp"

// Reading a game's history. What these give points into it.
namespace kiroku {

/// An edit that is in force, or that was and can be redone.
struct Reversible {
    const Amendment* made;    ///< The edit as it was first made.
    const Amendment* latest;  ///< That, or its last undo or redo: what this replaced reverses it.
};

/// Each has the latest last.
struct EditStacks {
    std::vector<Reversible> done;
    std::vector<Reversible> undone;
};

[[nodiscard]] EditStacks stacks_of(const std::vector<Amendment>& history);

/// For each amendment, the edit that it made, undid or redid. One whose edit has been forgotten stands for itself.
[[nodiscard]] std::vector<const Amendment*> subjects_of(const std::vector<Amendment>& history);

/// Whether the last thing that happened to the game is a correction of its moves, with no play since.
[[nodiscard]] bool was_just_corrected(const Game& game);

/// The record without one of its last few corrections, for each that could be taken back alone. The latest is first.
[[nodiscard]] std::vector<Record> each_correction_undone(const Game& game);

}  // namespace kiroku
