#pragma once

#include <optional>

#include "engine/tracking/sighting.hpp"
#include "vision/grid/grid.hpp"

namespace kiroku::vision {

/// Keeps `aa` on the same corner of the board, however the board or the camera is moved.
class Compass {
public:
    /// The quarter turns that put a new grid, and the sighting through it, the way round that the game has been.
    [[nodiscard]] int turns_for(const Grid& grid, const Sighting& sighting) const;

    /// Takes a grid and a sighting that are the right way round.
    void remember(const Grid& grid, const Sighting& sighting);

private:
    struct Memory {
        std::array<cv::Point2f, 4> corners;
        Board stones;
    };

    std::optional<Memory> memory_;
};

}  // namespace kiroku::vision
