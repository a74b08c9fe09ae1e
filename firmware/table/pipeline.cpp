#include "firmware/table/pipeline.hpp"

namespace kiroku {

std::optional<Sighting> Pipeline::step(const vision::Frame& frame, Sitting::Listener& listener) {
    teach_watcher();
    const auto seen = frame.picture.size().empty() ? Obstacle::no_picture : watcher_.watch(frame);
    std::visit([&](const auto& what) { sitting_.see({began_ + frame.time, what}, listener); }, seen);
    const auto* sighting = std::get_if<Sighting>(&seen);
    return sighting != nullptr ? std::optional(*sighting) : std::nullopt;
}

void Pipeline::teach_watcher() {
    const TableView& view = sitting_.view();
    if (view.phase == Phase::looking || view.board.hash() == confirmed_) return;
    watcher_.confirm(view.board);
    confirmed_ = view.board.hash();
}

}  // namespace kiroku
