#include "vision/grid/flattener.hpp"

#include <opencv2/imgproc.hpp>

namespace kiroku::vision {

Flattener::Flattener(const Grid& grid, int margin, int pixels_a_cell, float height)
    : grid_(grid),
      height_(height),
      cells_(-margin, -margin, grid.size() + 2 * margin, grid.size() + 2 * margin),
      pixels_a_cell_(pixels_a_cell) {
    // Sampling more sparsely than this would drop thin lines.
    constexpr float widest_stride = 1.7F;
    float scale = 1;
    for (const float pitch = grid.pitch();
         pitch * scale > widest_stride * static_cast<float>(pixels_a_cell) && halvings_ < 8; scale /= 2) {
        ++halvings_;
    }

    // The grid is worked out at each point, with one more all round, and is as good as straight in between.
    const cv::Point2f half(0.5F, 0.5F);
    cv::Mat_<cv::Point2f> points(cells_.size() + cv::Size(2, 2));
    for (auto at = points.begin(); at != points.end(); ++at) {
        const cv::Point2f cell = at.pos() + cells_.tl() - cv::Point(1, 1);
        *at = (grid.pixel(cell + grid.lean(cell) * height) + half) * scale - half;
    }
    cv::Mat dense;
    cv::resize(points, dense, points.size() * pixels_a_cell, 0, 0, cv::INTER_LINEAR);
    const cv::Rect inner({pixels_a_cell, pixels_a_cell}, cells_.size() * pixels_a_cell);
    cv::convertMaps(dense(inner), cv::noArray(), whole_pixels_, fractions_, CV_16SC2);
}

cv::Mat Flattener::flatten(const Pyramid& picture, cv::Rect cells) const {
    const cv::Rect part((cells.tl() - cells_.tl()) * pixels_a_cell_, cells.size() * pixels_a_cell_);
    cv::Mat flat;
    cv::remap(picture.halved(halvings_), flat, whole_pixels_(part), fractions_(part), cv::INTER_LINEAR);
    return flat;
}

}  // namespace kiroku::vision
