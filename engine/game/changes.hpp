#pragma once

#include "engine/game/game.hpp"

namespace kiroku {

/// One thing that an edit did, for people to read. A value that was set has what it was, if known, and what it became.
struct Change {
    Phrase what;
    Phrase from;
    Phrase to;
};

/// What an edit in this game's history did.
[[nodiscard]] std::vector<Change> changes_in(const Amendment& amendment, const Game& game);

}  // namespace kiroku
