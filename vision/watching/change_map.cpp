#include "vision/watching/change_map.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/reading/point_reader.hpp"

namespace kiroku::vision {
namespace {

constexpr int thumbnail_cell = 4;

cv::Mat cell_means(const cv::Mat& pixels) {
    cv::Mat means;
    cv::resize(pixels, means, pixels.size() / thumbnail_cell, 0, 0, cv::INTER_AREA);
    return means;
}

cv::Mat difference_of(const cv::Mat& a, const cv::Mat& b) {
    cv::Mat difference;
    cv::absdiff(a, b, difference);
    return difference;
}

/// Marks where any channel is over `levels`.
cv::Mat over(const cv::Mat& difference, double levels) {
    cv::Mat within;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(levels), within);
    return ~within;
}

cv::Mat unseen_pixels(const Grid& grid, const Pyramid& picture, cv::Rect cells) {
    cv::Mat_<std::uint8_t> unseen(cells.size() * thumbnail_cell + cv::Size(2, 2), 255);
    for (const cv::Point cell : cells_in(cells)) {
        if (!picture.shows(grid.pixel(cell))) continue;
        const cv::Point corner = (cell - cells.tl()) * thumbnail_cell + cv::Point(1, 1);
        unseen(cv::Rect(corner, cv::Size(thumbnail_cell, thumbnail_cell))) = 0;
    }
    return unseen;
}

/// The cells with a fair share of changed pixels that are joined to the unseen ones.
cv::Mat reached_cells(const cv::Mat& changed, const cv::Mat& unseen) {
    constexpr int flooded = 128;
    constexpr double fair_share = 0.15;
    cv::Mat joined = unseen.clone();
    const cv::Mat inner = joined(cv::Rect({1, 1}, changed.size()));
    cv::bitwise_or(inner, changed, inner);
    cv::floodFill(joined, {0, 0}, flooded);
    return cell_means((inner == flooded) & changed) > 255 * fair_share;
}

}  // namespace

ChangeMap::ChangeMap(const Grid& grid, const Pyramid& picture, Seconds now)
    : flattener_(grid, 1, thumbnail_cell),
      unseen_(unseen_pixels(grid, picture, flattener_.cells())),
      now_(flattener_.flatten(picture)),
      as_read_(now_.clone()),
      colour_(vision::board_colour(now_, grid.size(), 1)),
      time_(now),
      fresh_at_(flattener_.cells().size(), now.count()),
      stale_(fresh_at_.size(), 0),
      reached_(fresh_at_.size(), 0) {}

/// How much brighter each channel is than when it was read, going by the typical cell that had no hand over it.
cv::Scalar ChangeMap::exposure_of(const cv::Mat& thumbnail) const {
    constexpr int side = 7;
    constexpr double widest = 4;
    const cv::Rect board(1, 1, stale_.cols - 2, stale_.rows - 2);
    std::array<std::vector<double>, 3> ratios;
    for (const cv::Point sample : cells_in({0, 0, side, side})) {
        const cv::Point at = board.tl() + sample * (board.width - 1) / (side - 1);
        if (reached_(at) != 0) continue;
        const cv::Rect pixels = pixels_of(at + flattener_.cells().tl());
        const cv::Scalar now = cv::sum(thumbnail(pixels));
        const cv::Scalar then = cv::sum(as_read_(pixels));
        for (int channel = 0; channel < 3; ++channel) {
            ratios.at(channel).push_back((now[channel] + 1) / (then[channel] + 1));
        }
    }
    if (ratios[0].size() < side) return exposure_;
    cv::Scalar exposure = exposure_;
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<double>& all = ratios.at(channel);
        const auto middle = all.begin() + std::ssize(all) / 2;
        std::ranges::nth_element(all, middle);
        exposure[channel] = std::clamp(*middle, 1 / widest, widest);
    }
    return exposure;
}

void ChangeMap::look(const Pyramid& picture, Seconds now) {
    const cv::Mat before = now_;
    const cv::Mat thumbnail = flattener_.flatten(picture);
    colour_ = vision::board_colour(thumbnail, stale_.cols - 2, 1);
    exposure_ = exposure_of(thumbnail);
    cv::Mat evened;
    cv::transform(thumbnail, evened, cv::Matx33d::diag({1 / exposure_[0], 1 / exposure_[1], 1 / exposure_[2]}));
    now_ = evened;
    time_ = now;

    const double levels = 3 + 0.02 * std::ranges::max(colour_.val);
    const cv::Mat difference = difference_of(as_read_, now_);
    stale_ = over(cell_means(difference), levels);
    moving_ = cv::countNonZero(over(cell_means(difference_of(before, now_)), 2 * levels)) > 0;
    fresh_at_.setTo(now.count(), ~stale_);
    reached_ = 0;
    if (cv::countNonZero(stale_) > 0) reached_ = reached_cells(over(difference, 2 * levels), unseen_);
}

std::vector<cv::Point> ChangeMap::stale_cells() const {
    std::vector<cv::Point> cells;
    cv::findNonZero(stale_, cells);
    for (cv::Point& cell : cells) cell += flattener_.cells().tl();
    return cells;
}

cv::Rect ChangeMap::pixels_of(cv::Point cell) const {
    return {index(cell) * thumbnail_cell, cv::Size(thumbnail_cell, thumbnail_cell)};
}

void ChangeMap::mark_read(cv::Point cell) {
    now_(pixels_of(cell)).copyTo(as_read_(pixels_of(cell)));
    stale_(index(cell)) = reached_(index(cell)) = 0;
    fresh_at_(index(cell)) = time_.count();
}

void ChangeMap::inherit(const ChangeMap& earlier, cv::Point cell) {
    cv::multiply(earlier.as_read_(pixels_of(cell)), earlier.exposure_, as_read_(pixels_of(cell)));
    stale_(index(cell)) = earlier.stale_(index(cell));
    reached_(index(cell)) = earlier.reached_(index(cell));
    fresh_at_(index(cell)) = earlier.fresh_at_(index(cell));
}

}  // namespace kiroku::vision
