#include "vision/watching/change_map.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/reading/point_reader.hpp"

namespace kiroku::vision {
namespace {

constexpr int thumbnail_cell = 4;

/// Marks the cells whose pixels differ on average by more than `levels`, in any channel.
cv::Mat changed_cells(const cv::Mat& before, const cv::Mat& after, double levels) {
    cv::Mat difference;
    cv::absdiff(before, after, difference);
    cv::resize(difference, difference, difference.size() / thumbnail_cell, 0, 0, cv::INTER_AREA);
    cv::Mat same;
    cv::inRange(difference, cv::Scalar::all(0), cv::Scalar::all(levels), same);
    return ~same;
}

}  // namespace

ChangeMap::ChangeMap(const Grid& grid, const Pyramid& picture)
    : flattener_(grid, 1, thumbnail_cell),
      now_(flattener_.flatten(picture)),
      as_read_(now_.clone()),
      stale_(flattener_.cells().size(), 0) {}

void ChangeMap::look(const Pyramid& picture) {
    const cv::Mat before = now_;
    now_ = flattener_.flatten(picture);
    const double levels = 3 + 0.02 * std::ranges::max(board_colour().val);
    stale_ = changed_cells(as_read_, now_, levels);
    moving_ = cv::countNonZero(changed_cells(before, now_, 2 * levels)) > 0;
}

cv::Rect ChangeMap::stale_cells() const {
    return cv::boundingRect(stale_) + flattener_.cells().tl();
}

void ChangeMap::mark_read(cv::Rect cells) {
    const cv::Rect part = cells - flattener_.cells().tl();
    const cv::Rect pixels(part.tl() * thumbnail_cell, part.size() * thumbnail_cell);
    now_(pixels).copyTo(as_read_(pixels));
    stale_(part) = 0;
}

cv::Scalar ChangeMap::board_colour() const {
    return vision::board_colour(now_, flattener_.cells().width - 2, 1);
}

}  // namespace kiroku::vision
