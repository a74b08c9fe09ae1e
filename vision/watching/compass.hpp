#pragma once

#include "engine/tracking/sighting.hpp"
#include "vision/grid/grid.hpp"

namespace kiroku::vision {

/// Keeps `aa` on the same corner of the board, however the board or the camera is moved.
class Compass {
public:
    /// The quarter turns that put a new grid, and the sighting through it, the way round that the game has been.
    [[nodiscard]] int turns_for(const Grid& grid, const Sighting& sighting) const;

    /// By how many lines a grid that is the right way round has slipped, if the stones say so. Edges cannot always
    /// tell: a hand may hide one, or the lines may run on.
    [[nodiscard]] cv::Point slip_of(const Sighting& sighting) const;

    /// Takes a grid that is the right way round.
    void remember(const Grid& grid);

    /// Takes the position that the referee believes.
    void remember(const Board& stones) { stones_ = stones; }

private:
    int size_ = 0;
    Corners corners_;
    Board stones_{0};
};

}  // namespace kiroku::vision
