#pragma once

#include "engine/referee/sitting.hpp"
#include "vision/watching/watcher.hpp"

namespace kiroku {

/// From frames to a view of the table. The same frames always give the same views, however fast they come.
class Pipeline {
public:
    /// Without a `size`, the board may be any standard one. A frame's time counts from the opening.
    explicit Pipeline(const Opening& opening, std::optional<int> size = std::nullopt)
        : watcher_(opening.cadence, size), sitting_(opening), began_(opening.time) {}

    /// Gives what the frame showed of a board, if anything. One with no picture stands for a camera that has stopped.
    std::optional<Sighting> step(const vision::Frame& frame, Sitting::Listener& listener);

    [[nodiscard]] Sitting& sitting() { return sitting_; }
    [[nodiscard]] std::optional<vision::Corners> corners() const { return watcher_.corners(); }

private:
    void teach_watcher();

    vision::Watcher watcher_;
    Sitting sitting_;
    Seconds began_;
    std::uint64_t confirmed_ = 0;  ///< The last position that the watcher learned from.
};

}  // namespace kiroku
