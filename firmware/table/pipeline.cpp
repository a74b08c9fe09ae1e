#include "firmware/table/pipeline.hpp"

namespace kiroku {

Pipeline::Pipeline(const Referee::Options& options, std::optional<int> size)
    : watcher_(options.cadence, size), referee_(options) {}

void Pipeline::step(const vision::Frame& frame) {
    std::visit([&](const auto& seen) { referee_.see(seen, frame.time); }, watcher_.watch(frame));
}

}  // namespace kiroku
