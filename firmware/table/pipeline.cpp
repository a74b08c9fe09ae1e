#include "firmware/table/pipeline.hpp"

namespace kiroku {

Pipeline::Pipeline(const Referee::Options& options, std::optional<int> size)
    : watcher_(options.cadence, size), referee_(options) {}

void Pipeline::step(const vision::Frame& frame) {
    std::visit([&](const auto& seen) { referee_.see(seen, frame.time); }, watcher_.watch(frame));
    const TableView& view = referee_.view();
    if (view.phase != Phase::looking && view.board.hash() != confirmed_) {
        watcher_.confirm(view.board);
        confirmed_ = view.board.hash();
    }
}

}  // namespace kiroku
