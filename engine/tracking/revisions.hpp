#pragma once

#include "engine/tracking/cost_model.hpp"

namespace kiroku {

/// A line with one thing changed, and the cost of believing in that change.
struct Revision {
    Line line;
    double cost = 0;
};

/// The changes that might account for what an explanation leaves over.
[[nodiscard]] std::vector<Revision> revisions_of(const Explanation& explanation, const Clues& clues);

}  // namespace kiroku
