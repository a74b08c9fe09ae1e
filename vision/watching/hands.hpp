#pragma once

#include "vision/reading/appearance.hpp"
#include "vision/reading/reading.hpp"
#include "vision/watching/change_map.hpp"

// A hand is a change that reaches in from the edge, and does not stay. The reader knows most of one when it sees it,
// but may take a fingertip for bare wood, and the stone in it for a move. So what is joined to a hand is not believed.
namespace kiroku::vision {

/// The chance of being hidden from which a cell counts as such.
inline constexpr float hidden_from = 0.4F;

/// Whether a cell is joined to something that has only just reached in, so that there is no use in reading it yet.
[[nodiscard]] bool is_passing(cv::Point cell, const ChangeMap& changes);

/// Whether a point has changed by itself, with little change around it, as when a stone has been put down.
[[nodiscard]] bool stands_free(cv::Point cell, const ChangeMap& changes, int size);

/// Whether what was read of a cell may be a hand's doing, so that the cell should keep its last reading.
[[nodiscard]] bool is_in_hand(cv::Point cell, const ChangeMap& changes, const Reading& reading, int size);

/// Whether a point has lost its lines, with others beside it. The reader may take a sheet of paper for bare wood.
[[nodiscard]] bool is_under_a_sheet(cv::Point cell, const ChangeMap& changes, const Reading& reading,
                                    const Appearance& appearance, int size);

}  // namespace kiroku::vision
