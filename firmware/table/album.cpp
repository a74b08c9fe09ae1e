#include "firmware/table/album.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/input/codecs.hpp"

namespace kiroku {
namespace {

constexpr int still_side = 480;
constexpr std::size_t most_stills = 500;

/// The board as if from straight above, with `aa` at the top left.
cv::Mat squared_up(const cv::Mat& picture, const vision::Corners& corners, int size) {
    const float near =
        static_cast<float>(still_side * Album::margin) / static_cast<float>(size - 1 + 2 * Album::margin);
    const float far = still_side - near;
    const vision::Corners square{{{near, near}, {far, near}, {far, far}, {near, far}}};
    cv::Mat still;
    cv::warpPerspective(picture, still, cv::getPerspectiveTransform(corners.data(), square.data()),
                        {still_side, still_side});
    return still;
}

}  // namespace

void Album::set_latest(cv::Mat picture, std::optional<vision::Corners> corners) {
    const std::lock_guard lock(mutex_);
    latest_ = {std::move(picture), corners};
}

Album::Latest Album::latest() const {
    const std::lock_guard lock(mutex_);
    return latest_;
}

void Album::follow(const TableView& before, const TableView& after) {
    const bool is_same_game = before.game == after.game;
    const Moves known = is_same_game ? before.record.moves() : Moves();
    Moves moves = after.record.moves();
    for (const Move move : known) {
        if (const auto same = std::ranges::find(moves, move); same != moves.end()) moves.erase(same);
    }
    std::erase_if(moves, [](Move move) { return !move.point; });
    const auto [picture, corners] = latest();
    std::shared_ptr<const std::string> still;
    if (!moves.empty() && !picture.empty() && corners) {
        still = std::make_shared<const std::string>(
            vision::encode_jpeg(squared_up(picture, *corners, after.board.size()), 75));
    }

    const std::lock_guard lock(mutex_);
    if (!is_same_game) stills_.clear();
    if (!still) return;
    for (const Move move : moves) stills_.insert(stills_.begin(), {move, still});
    stills_.resize(std::min(stills_.size(), most_stills));
}

std::string Album::latest_jpeg() const {
    const cv::Mat picture = latest().picture;
    return picture.empty() ? "" : vision::encode_jpeg(picture);
}

std::string Album::jpeg_of(Move move) const {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(stills_, move, [](const auto& still) { return still.first; });
    return found != stills_.end() ? *found->second : "";
}

ui::Viewfinder Album::viewfinder() const {
    constexpr double side = 288;
    const auto [picture, corners] = latest();
    if (picture.empty()) return {};
    const double scale = side / std::max(picture.cols, picture.rows);
    cv::Mat small;
    cv::resize(picture, small, {std::max(cvRound(scale * picture.cols), 1), std::max(cvRound(scale * picture.rows), 1)},
               0, 0, cv::INTER_AREA);
    const auto bitmap = std::make_shared<ui::Bitmap>(small.cols, small.rows);
    cv::cvtColor(small, cv::Mat(small.size(), CV_8UC4, bitmap->data()), cv::COLOR_BGR2BGRA);
    ui::Viewfinder viewfinder{bitmap};
    if (!corners) return viewfinder;
    for (const cv::Point2d corner : *corners) {
        viewfinder.corners.push_back({corner.x / picture.cols, corner.y / picture.rows});
    }
    return viewfinder;
}

}  // namespace kiroku
