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

/// The four lines that lie `outside` cells beyond the board's edges.
std::array<cv::Rect, 4> sides(int size, int outside) {
    const int far = size - 1 + outside;
    return {cv::Rect(0, -outside, size, 1), {0, far, size, 1}, {-outside, 0, 1, size}, {far, 0, 1, size}};
}

}  // namespace

Alignment alignment_of(const Reading& reading, int size) {
    const cv::Rect board(0, 0, size, size);
    Alignment found{.on_board = share_on_grid(reading, board, 0), .relief = reading.relief};
    float trusted = 1e-3F;
    for (const cv::Point cell : cells_in(board)) {
        found.visible += reading[cell].visibility() / static_cast<float>(board.area());
        found.offset += trust(reading[cell]) * static_cast<float>(cv::norm(reading[cell].offset));
        trusted += trust(reading[cell]);
    }
    found.offset /= trusted;
    for (const cv::Rect side : sides(size, 0)) {
        found.weakest_edge = std::min(found.weakest_edge, share_on_grid(reading, side, 1));
    }
    for (const cv::Rect side : sides(size, 1)) found.open_sides += share_on_grid(reading, side, 0) > 0.5F ? 1 : 0;
    return found;
}

bool is_part_of_a_board(const Reading& reading, const Grid& grid, const Pyramid& picture) {
    const auto count_shown = [&](cv::Rect cells, bool on_grid) {
        return std::ranges::count_if(cells_in(cells), [&](cv::Point cell) {
            return picture.shows(grid.pixel(cell)) && (reading[cell].on_grid > 0) == on_grid;
        });
    };
    const cv::Rect board(0, 0, grid.size(), grid.size());
    const auto is_edge = [&](cv::Rect outside) {
        return count_shown(outside, false) > 3 + 3 * count_shown(outside, true);
    };
    return count_shown(board, true) > 6 * count_shown(board, false) &&
           std::ranges::any_of(sides(grid.size(), 1), is_edge);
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
    constexpr float overshoot = 1.3F;  // The reader understates how far off a stone is.
    constexpr float habit = 0.02F;
    Matches matches;
    for (const cv::Point cell : cells_in({0, 0, grid.size(), grid.size()})) {
        const cv::Vec4f chances = reading[cell].chances();
        const float stone = chances[1] + chances[2];
        matches.push_back(
            {cell, grid.pixel(cv::Point2f(cell) + reading[cell].slip * stone * overshoot), 0.1F * stone + habit});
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
