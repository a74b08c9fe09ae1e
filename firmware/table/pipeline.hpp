#pragma once

#include "engine/referee/referee.hpp"
#include "vision/watching/watcher.hpp"

namespace kiroku {

/// From frames to a view of the table. The same frames always give the same views, however fast they come.
class Pipeline {
public:
    /// Without a `size`, the board may be any standard one.
    explicit Pipeline(const Referee::Options& options, std::optional<int> size = std::nullopt);

    void step(const vision::Frame& frame);

    [[nodiscard]] Referee& referee() { return referee_; }

private:
    vision::Watcher watcher_;
    Referee referee_;
    std::uint64_t confirmed_ = 0;  ///< The last position that the watcher learned from.
};

}  // namespace kiroku
