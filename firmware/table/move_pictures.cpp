#include "firmware/table/move_pictures.hpp"

#include <future>

#include <fmt/format.h>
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

cv::Mat board_alone(const cv::Mat& picture, const vision::Corners& corners, int size, const Points& covered) {
    constexpr int side = 480;
    const float cell = side / static_cast<float>(size + 1);
    const float far = side - cell;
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

MovePictures::MovePictures(Library& library, std::uintmax_t budget)
    : library_(library), evidence_(library.folder()), budget_(budget) {
    worker_.post([this] {
        unless_the_card_fails([this] {
            used_ = evidence_.picture_bytes();
            make_room(0);
        });
    });
}

void MovePictures::follow(const std::string& uid, const TableView& view, SeenFrame frame) {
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
    // Frames are large, and must not pile up behind a card that has stalled.
    constexpr int most_waiting = 32;
    if (budget_ == 0 || plays.empty() || waiting_ >= most_waiting) return;
    ++waiting_;
    worker_.post([this, uid, plays = std::move(plays), board = view.board, frame = std::move(frame)] {
        unless_the_card_fails([&] {
            if (!frame.corners || !frame.sighting || frame.sighting->size() != board.size()) return;
            Points covered = covered_points(*frame.sighting, board);
            for (const Entry& play : plays) std::erase(covered, play.move.point);
            const std::string jpeg =
                vision::encode_jpeg(board_alone(frame.picture, *frame.corners, board.size(), covered), 75);
            for (const Entry& play : plays) write(uid, play.id, jpeg);
        });
        --waiting_;
    });
}

void MovePictures::wait() {
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> written = done->get_future();
    worker_.post([done] { done->set_value(); });
    written.wait();
}

void MovePictures::write(const std::string& uid, PlayId play, const std::string& jpeg) {
    const std::uintmax_t room = Evidence::room_for(jpeg.size());
    // A play that an undo has brought back has its picture already.
    if (!evidence_.picture(uid, play).empty()) return;
    if (!make_room(room)) throw DiskError("the card has no room for them");
    evidence_.keep_picture(uid, play, jpeg);
    used_ += room;
}

bool MovePictures::make_room(std::uintmax_t bytes) {
    std::error_code unknown;
    const std::uintmax_t free = std::filesystem::space(library_.folder(), unknown).available;
    const auto excess = [](std::uintmax_t wanted, std::uintmax_t limit) { return wanted - std::min(wanted, limit); };
    const std::uintmax_t lacking = std::max(excess(used_ + bytes, budget_), excess(left_for_games + bytes, free));
    if (lacking == 0) return true;
    // A little more goes, so that the next moves find room at once.
    const std::uintmax_t freed = evidence_.drop_pictures(lacking + budget_ / 100, library_.summaries());
    used_ = freed >= lacking ? used_ - std::min(used_, freed) : 0;
    return freed >= lacking;
}

void MovePictures::unless_the_card_fails(const Task& task) {
    try {
        task();
    } catch (const Error& error) {
        log_(fmt::format("pictures of moves are not being kept: {}", error.what()));
    }
}

}  // namespace kiroku
