#pragma once

#include <memory>

#include "engine/hindsight/evidence.hpp"
#include "engine/life/analysis.hpp"

namespace kiroku {

/// A game as it seems once it is over.
struct SecondLook {
    std::shared_ptr<const GameEvidence> evidence;
    Line line;  ///< A play that the referee had keeps its id. The others have none.
    std::vector<Line> variations;
    LifeAndDeath study;        ///< Of the last position, with the stones that the players lifted as dead.
    bool was_counted = false;  ///< The players were seen to count by hand.
};

/// Weighs all that the camera saw of a game, knowing how it came out. The same evidence always gives the same answer.
[[nodiscard]] SecondLook look_again(const std::shared_ptr<const GameEvidence>& evidence);

}  // namespace kiroku
