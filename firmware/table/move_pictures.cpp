#include "firmware/table/move_pictures.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/input/codecs.hpp"

namespace kiroku {

Points covered_points(const Sighting& sighting, const Board& recorded) {
    constexpr float plain_from = 0.95F;
    const auto is_odd = [&](Point point) {
        const Glimpse& glimpse = sighting[point];
        return glimpse.hidden || glimpse.confidence < plain_from || glimpse.stone != recorded[point];
    };
    PointMap<bool> covered(sighting.size());
    for (const Area& area : areas(sighting.size(), is_odd)) {
        if (std::ranges::none_of(area.inside, [&](Point point) { return sighting[point].hidden; })) continue;
        for (const Point point : area.inside) covered[point] = true;
        for (const Point point : area.border) covered[point] = true;
    }
    return covered.where(std::identity());
}

cv::Mat board_alone(const cv::Mat& picture, const vision::Corners& corners, int size, const Points& covered, int side) {
    const float cell = static_cast<float>(side) / static_cast<float>(size + 1);
    const float far = static_cast<float>(side) - cell;
    const vision::Corners square{{{cell, cell}, {far, cell}, {far, far}, {cell, far}}};
    cv::Mat still;
    cv::warpPerspective(picture, still, cv::getPerspectiveTransform(corners.data(), square.data()), {side, side});

    // From an edge point, the paint runs on over the margin.
    const auto span = [&](int line) {
        const auto border = [&](int before) { return cvRound(cell * (static_cast<float>(before) + 0.5F)); };
        return cv::Range(line == 0 ? 0 : border(line), line == size - 1 ? side : border(line + 1));
    };
    for (const Point point : covered) {
        still(span(point.row), span(point.column)).setTo(cv::Scalar::all(128));
    }
    return still;
}

void MovePictures::follow(const std::string& uid, const TableView& view, const SeenFrame& frame) {
    if (std::exchange(game_, uid) != uid) pictured_.clear();
    std::vector<Entry> plays;
    for (const Entry& entry : view.record.entries) {
        if (!entry.move.point || !pictured_.insert(entry.id).second) continue;
        // The board as it is now says nothing of a move that a person has put in earlier, or that has left it.
        const bool was_inserted = entry.vouched && entry.id != view.record.entries.back().id;
        const bool has_left = view.phase == Phase::finished && frame.sighting &&
                              frame.sighting->size() == view.board.size() &&
                              !(*frame.sighting)[*entry.move.point].stone;
        if (!was_inserted && !has_left) plays.push_back(entry);
    }
    if (plays.empty() || !frame.corners || !frame.sighting || frame.sighting->size() != view.board.size()) return;
    Points covered = covered_points(*frame.sighting, view.board);
    std::vector<PlayId> ids;
    for (const Entry& play : plays) {
        std::erase(covered, play.move.point);
        ids.push_back(play.id);
    }
    store_.keep(uid, ids, [picture = frame.picture, corners = *frame.corners, size = view.board.size(), covered] {
        return vision::encode_jpeg(board_alone(picture, corners, size, covered), 75);
    });
}

}  // namespace kiroku
