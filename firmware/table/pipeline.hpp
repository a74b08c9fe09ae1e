#pragma once

#include "engine/referee/referee.hpp"
#include "vision/watching/watcher.hpp"

namespace kiroku {

/// From frames to a view of the table. The same frames always give the same views, however fast they come.
class Pipeline {
public:
    /// Without a `size`, the board may be any standard one.
    explicit Pipeline(const Referee::Options& options, std::optional<int> size = std::nullopt)
        : Pipeline(Referee(options), options.cadence, size) {}
    Pipeline(Referee referee, Cadence cadence, std::optional<int> size);

    /// Gives whether the frame showed a board. One with no picture stands for a camera that has stopped.
    bool step(const vision::Frame& frame);

    [[nodiscard]] Referee& referee() { return referee_; }
    [[nodiscard]] std::optional<vision::Corners> corners() const { return watcher_.corners(); }

private:
    void teach_watcher();

    vision::Watcher watcher_;
    Referee referee_;
    std::uint64_t confirmed_ = 0;  ///< The last position that the watcher learned from.
};

}  // namespace kiroku
