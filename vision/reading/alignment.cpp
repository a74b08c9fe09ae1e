#include "vision/reading/alignment.hpp"

#include <opencv2/imgproc.hpp>

#include "vision/networks/network.hpp"

namespace kiroku::vision {
namespace {

/// The share of visible cells that look like points. Where little is visible, it tends to `presumed`.
float share_on_grid(const Reading& reading, cv::Rect cells, float presumed) {
    float seen = 1;
    float on_grid = presumed;
    for (const cv::Point cell : cells_in(cells)) {
        const float visibility = reading[cell].visibility();
        seen += visibility;
        on_grid += visibility * sigmoid(reading[cell].on_grid);
    }
    return on_grid / seen;
}

float trust(const CellReading& cell) {
    return cell.visibility() * sigmoid(cell.on_grid);
}

/// The four lines that lie `outside` cells beyond the board's edges, in opposite pairs.
std::array<cv::Rect, 4> sides(int size, int outside) {
    const int far = size - 1 + outside;
    return {cv::Rect(0, -outside, size, 1), {0, far, size, 1}, {-outside, 0, 1, size}, {far, 0, 1, size}};
}

Border border_between(const Reading& reading, cv::Rect line, cv::Rect outside) {
    constexpr int fair_stretch = 3;
    int shown = 0;
    int on_grid = 0;
    int shown_past = 0;
    int ending = 0;
    for (const cv::Point cell : cells_in(line)) {
        const CellReading& past = reading[cell + outside.tl() - line.tl()];
        if (reading[cell].beyond) continue;
        ++shown;
        on_grid += reading[cell].on_grid > 0 ? 1 : 0;
        if (past.beyond) continue;
        ++shown_past;
        ending += reading[cell].on_grid > 0 && past.on_grid < 0 ? 1 : 0;
    }
    if (ending >= fair_stretch && 2 * ending > shown_past) return Border::seen_to_end;
    if (shown < fair_stretch) return Border::cut_off;
    return 2 * on_grid >= shown ? Border::in_picture : Border::absent;
}

}  // namespace

Alignment alignment_of(const Reading& reading, int size) {
    const cv::Rect board(0, 0, size, size);
    Alignment found{.on_board = share_on_grid(reading, board, 0), .relief = reading.relief};
    float shown = 0;
    float trusted = 1e-3F;
    for (const cv::Point cell : cells_in(board)) {
        shown += reading[cell].beyond ? 0 : 1;
        found.visible += reading[cell].visibility();
        found.offset += trust(reading[cell]) * static_cast<float>(cv::norm(reading[cell].offset));
        trusted += trust(reading[cell]);
    }
    found.in_picture = shown / static_cast<float>(board.area());
    found.visible /= std::max(shown, 1.F);
    found.offset /= trusted;
    for (const cv::Rect side : sides(size, 0)) {
        found.weakest_edge = std::min(found.weakest_edge, share_on_grid(reading, side, 1));
    }
    for (std::size_t i = 0; i < found.borders.size(); ++i) {
        found.open_sides += share_on_grid(reading, sides(size, 1).at(i), 0) > 0.5F ? 1 : 0;
        found.borders.at(i) = border_between(reading, sides(size, 0).at(i), sides(size, 1).at(i));
    }
    return found;
}

bool is_part_of_a_board(const Reading& reading, int size) {
    const Alignment found = alignment_of(reading, size);
    if (found.in_picture == 1 || found.on_board < 0.85F || found.visible < 0.8F) return false;
    if (found.shows_size()) return true;

    // Else the lines must run on out of the picture. A sudoku's stop short of its edge.
    float crossings = 0;
    float running_on = 0;
    for (const Point point : all_points(size)) {
        const CellReading& inside = reading[cell_at(point)];
        for (const Point next : Neighbours(point, size)) {
            if (inside.beyond || !reading[cell_at(next)].beyond) continue;
            ++crossings;
            running_on += sigmoid(std::min(inside.on_grid, reading[cell_at(next)].on_grid));
        }
    }
    return running_on > 0.5F * crossings && found.has(Border::seen_to_end);
}

Grid corrected(const Grid& grid, const Reading& reading) {
    constexpr float habit = 0.02F;  // Holds the grid in place where nothing is seen.
    Matches matches;
    for (const cv::Point cell : cells_in({0, 0, grid.size(), grid.size()})) {
        const float weight = trust(reading[cell]);
        matches.push_back(
            {cell, grid.pixel(cv::Point2f(cell) + reading[cell].offset * (weight / (weight + habit))), weight + habit});
    }
    return {grid.size(), std::move(matches)};
}

Grid on_stones(const Grid& grid, const Reading& reading) {
    constexpr float habit = 0.02F;
    Matches matches;
    for (const cv::Point cell : cells_in({0, 0, grid.size(), grid.size()})) {
        const float stone = reading[cell].stone_chance();
        matches.push_back({cell, grid.pixel(cv::Point2f(cell) + reading[cell].slip * stone), 0.1F * stone + habit});
    }
    return {grid.size(), std::move(matches)};
}

cv::Rect likeliest_square(const Reading& reading, const Grid& grid, const Pyramid& picture,
                          std::span<const int> sizes) {
    constexpr int reach = 19;
    constexpr float unread_cost = 0.5F;
    constexpr float unseen_cost = 0.1F;
    constexpr float surest = 4;
    const cv::Rect field(-reach, -reach, grid.size() + 2 * reach, grid.size() + 2 * reach);
    cv::Mat_<float> evidence(field.size());
    for (const cv::Point cell : cells_in(field)) {
        float& value = evidence(cell - field.tl());
        value = reading.cells().contains(cell) ? std::clamp(reading[cell].on_grid, -surest, surest) : -unread_cost;
        if (!picture.shows(grid.pixel(cell))) value = -unseen_cost;
    }
    cv::Mat_<float> sums;
    cv::integral(evidence, sums, CV_32F);

    cv::Rect best;
    float most = std::numeric_limits<float>::lowest();
    for (const int size : sizes) {
        for (const auto [x, y] : cells_in({0, 0, sums.cols - size, sums.rows - size})) {
            const float sum = sums(y + size, x + size) - sums(y, x + size) - sums(y + size, x) + sums(y, x);
            if (sum <= most) continue;
            most = sum;
            best = {x + field.x, y + field.y, size, size};
        }
    }
    return best;
}

}  // namespace kiroku::vision
