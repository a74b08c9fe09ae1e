#include "firmware/table/pipeline.hpp"

namespace kiroku {

Pipeline::Pipeline(Referee referee, Cadence cadence, std::optional<int> size)
    : watcher_(cadence, size), referee_(std::move(referee)) {
    teach_watcher();
}

bool Pipeline::step(const vision::Frame& frame) {
    const auto seen = frame.picture.empty() ? Obstacle::no_picture : watcher_.watch(frame);
    std::visit([&](const auto& what) { referee_.see(what, frame.time); }, seen);
    teach_watcher();
    return std::holds_alternative<Sighting>(seen);
}

void Pipeline::teach_watcher() {
    const TableView& view = referee_.view();
    if (view.phase == Phase::looking || view.board.hash() == confirmed_) return;
    watcher_.confirm(view.board);
    confirmed_ = view.board.hash();
}

}  // namespace kiroku
