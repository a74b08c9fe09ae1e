#pragma once

#include <array>
#include <vector>

#include <opencv2/core.hpp>

namespace kiroku::vision {

/// A place on the board, in cells from the point `aa`, and the pixel that shows it.
struct Match {
    cv::Point2f cell;
    cv::Point2f pixel;
    float weight = 1;
};

using Matches = std::vector<Match>;

/// A board's corners in a picture: from `aa`, clockwise.
using Corners = std::array<cv::Point2f, 4>;

/// The perspective that best takes cells to pixels. It needs four matches, with no three in a line.
[[nodiscard]] cv::Matx33d fit_perspective(const Matches& matches);
[[nodiscard]] cv::Point2f project(const cv::Matx33d& perspective, cv::Point2f cell);

/// Where a board's points lie in a picture: a perspective, and a slight bend for the lens and a warped board.
class Grid {
public:
    /// Fits the matches, and pays little heed to those that disagree with the rest.
    Grid(int size, Matches matches);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] cv::Point2f pixel(cv::Point2f cell) const;

    [[nodiscard]] Corners corners() const;

    /// A cell's mean side in pixels.
    [[nodiscard]] float pitch() const;

    /// How far behind its place, in cells, something shows that is one cell above the board. It is about 2 for a camera
    /// at 25 degrees, and nothing for one overhead.
    [[nodiscard]] cv::Point2f lean(cv::Point2f cell) const;

    /// The same lattice, for a board of `size` whose point `aa` is at `origin`.
    [[nodiscard]] Grid window(cv::Point origin, int size) const;

    /// The same points, renamed so that each is called as `kiroku::turned` would have it.
    [[nodiscard]] Grid turned(int quarter_turns) const;

    /// The quarter turns that make `aa` the corner at the picture's top left.
    [[nodiscard]] int turns_to_upright() const;

private:
    using Terms = cv::Vec<double, 10>;

    [[nodiscard]] Terms terms(cv::Point2f cell) const;
    void fit(const Matches& matches);
    void find_camera();

    int size_;
    cv::Matx33d perspective_;
    cv::Matx<double, 10, 2> bend_;  ///< A cubic for each of x and y.
    cv::Point2f lean_;              ///< At the board's middle.
    float fan_ = 0;                 ///< How much the lean grows with each cell from there.
};

}  // namespace kiroku::vision
