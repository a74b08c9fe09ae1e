#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kiroku {

/// The largest board that can be labelled: columns run from A to Z without I.
inline constexpr int largest_size = 25;

/// The sizes that the camera recognises.
inline constexpr std::array standard_sizes{9, 13, 19};

/// A crossing of two lines, counted from the top left.
struct Point {
    int column = 0;
    int row = 0;

    auto operator<=>(const Point&) const = default;  // NOLINT(modernize-use-nullptr): it mistakes the 0 in `<=>`.
};

using Points = std::vector<Point>;

[[nodiscard]] inline bool contains(const Points& points, Point point) {
    return std::ranges::find(points, point) != points.end();
}

[[nodiscard]] constexpr bool on_board(Point point, int size) {
    return point.column >= 0 && point.row >= 0 && point.column < size && point.row < size;
}

/// The number of steps between two points, counting a diagonal step as one.
[[nodiscard]] inline int distance(Point a, Point b) {
    return std::max(std::abs(a.column - b.column), std::abs(a.row - b.row));
}

/// Where a point goes when the board is turned clockwise.
[[nodiscard]] constexpr Point turned(Point point, int size, int quarter_turns) {
    for (int turn = 0; turn < quarter_turns; ++turn) point = {size - 1 - point.row, point.column};
    return point;
}

/// Every point of a board, row by row.
[[nodiscard]] const Points& all_points(int size);

/// The two to four points next to one, along the lines.
class Neighbours {
public:
    constexpr Neighbours(Point point, int size) {
        if (point.row > 0) points_[count_++] = {point.column, point.row - 1};
        if (point.column > 0) points_[count_++] = {point.column - 1, point.row};
        if (point.column < size - 1) points_[count_++] = {point.column + 1, point.row};
        if (point.row < size - 1) points_[count_++] = {point.column, point.row + 1};
    }

    [[nodiscard]] constexpr const Point* begin() const { return points_.data(); }
    [[nodiscard]] constexpr const Point* end() const { return points_.data() + count_; }

private:
    std::array<Point, 4> points_{};
    std::size_t count_ = 0;
};

/// "dd", as in SGF and JSON.
[[nodiscard]] std::string letters(Point point);

/// "D16", for people.
[[nodiscard]] std::string label(Point point, int size);

/// Reads either spelling, in either case. Gives nothing for a point that is off the board.
[[nodiscard]] std::optional<Point> parse_point(std::string_view text, int size);

}  // namespace kiroku
