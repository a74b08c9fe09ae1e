#include "vision/reading/point_reader.hpp"

#include <tuple>

#include "embedded/reader_model.hpp"
#include "vision/reading/appearance.hpp"

namespace kiroku::vision {

namespace {

/// Under a coloured lamp the weak channels hold mostly artefacts, so such a picture is made grey from the strong ones.
cv::Mat without_colour_cast(const cv::Mat& flat) {
    const cv::Scalar mean = cv::mean(flat);
    const auto [weakest, strongest] = std::minmax({mean[0], mean[1], mean[2]});
    if (weakest >= 0.3 * strongest) return flat;
    const cv::Matx13d weights = cv::Matx13d(mean.val) * (1 / (mean[0] + mean[1] + mean[2]));
    cv::Mat grey;
    cv::transform(flat, grey, cv::Matx31d::ones() * weights);
    return grey;
}

/// The sharpest bend in the profile across the average cell, in its clearest channel. `means` has one for each column.
float sharpest_bend(const cv::Mat& means) {
    constexpr int reach = 3;
    constexpr int cell = PointReader::pixels_a_cell;
    cv::Mat profile;
    cv::reduce(means.reshape(0, static_cast<int>(means.total()) / cell), profile, 0, cv::REDUCE_AVG);
    const cv::Mat twice = cv::repeat(profile, 1, 2);
    const auto from = [&](int first) { return twice.colRange(first, first + cell); };
    return static_cast<float>(cv::norm(from(reach) - (from(0) + from(2 * reach)) / 2, cv::NORM_INF));
}

/// Of the fainter set of lines. A grid that runs diagonally over a board has only one.
float relief_of(const cv::Mat& board) {
    cv::Mat columns;
    cv::Mat rows;
    cv::reduce(board, columns, 0, cv::REDUCE_AVG, CV_32F);
    cv::reduce(board, rows, 1, cv::REDUCE_AVG, CV_32F);
    return std::min(sharpest_bend(columns), sharpest_bend(rows));
}

/// The network's numbers for each cell: see `Reader` in vision/training/networks.py.
using Answers = cv::Mat_<cv::Vec<float, 9>>;

/// The answers for a view of a board, as they would be for the board itself.
Answers turned_back(Answers answers, bool mirrored, bool inverted) {
    if (inverted) cv::flip(answers, answers, -1);
    Answers result(answers.size());
    for (auto cell = result.begin(); cell != result.end(); ++cell) {
        auto& out = *cell = mirrored ? answers(cell.pos().x, cell.pos().y) : answers(cell.pos());
        for (const int x : {5, 7}) {
            if (mirrored) std::swap(out[x], out[x + 1]);
            if (inverted) std::tie(out[x], out[x + 1]) = std::pair(-out[x], -out[x + 1]);
        }
    }
    return result;
}

/// Some cells of a flattened board, and the mean colour of all its points.
struct Flat {
    const Pyramid& picture;
    const Flattener& flattener;
    cv::Rect cells;
    cv::Mat pixels;
    cv::Scalar mean;
};

Flat whole_board(const Pyramid& picture, const Flattener& flattener) {
    const cv::Mat pixels = flattener.flatten(picture);
    return {picture, flattener, flattener.cells(), pixels,
            board_colour(pixels, flattener.grid().size(), -flattener.cells().x)};
}

Reading reading_of(const Answers& answers, const Flat& flat) {
    const Grid& grid = flat.flattener.grid();
    Reading reading(flat.cells);
    for (const cv::Point cell : cells_in(flat.cells)) {
        const auto& out = answers(cell - flat.cells.tl());
        const cv::Point2f rise = grid.lean(cell) * flat.flattener.height();
        const cv::Point2f seat = grid.lean(cell) * stone_height - rise;
        CellReading& found = reading[cell] = {{out(0), out(1), out(2), out(3)},
                                              out(4),
                                              cv::Point2f(out(5), out(6)) + rise,
                                              cv::Point2f(out(7), out(8)) - seat,
                                              flat.picture.edge_before(grid.pixel(cell))};
        if (found.beyond) found.logits = {0, 0, 0, 20};

        // An empty point is judged where its stone would be, as the stone in front may hide the point itself.
        const auto within_cell = [](float cells_off) { return 0.5F + std::clamp(cells_off, -0.45F, 0.45F); };
        const cv::Point2f shift = seat + found.slip * found.stone_chance();
        const cv::Point2f middle =
            cv::Point2f(cell - flat.cells.tl()) + cv::Point2f(within_cell(shift.x), within_cell(shift.y));
        found.look = look_at(flat.pixels, middle * PointReader::pixels_a_cell, flat.mean);
    }
    return reading;
}

}  // namespace

PointReader::PointReader() {
    static const auto shared = std::make_shared<Network>(embedded::reader_model());
    network_ = shared;
}

Reading PointReader::read(const Pyramid& picture, const Flattener& flattener, cv::Rect cells, const cv::Scalar& mean) {
    const Flat flat{picture, flattener, cells, flattener.flatten(picture, cells), mean};
    return reading_of(network_->run(flat.pixels, mean), flat);
}

Reading PointReader::read(const Pyramid& picture, const Grid& grid, int margin) {
    const Flattener flattener(grid, margin, pixels_a_cell);
    const Flat flat = whole_board(picture, flattener);
    Reading reading = reading_of(network_->run(flat.pixels, flat.mean), flat);
    reading.relief = relief_of(flat.pixels(cv::Rect(margin * pixels_a_cell, margin * pixels_a_cell,
                                                    grid.size() * pixels_a_cell, grid.size() * pixels_a_cell)));
    return reading;
}

Reading PointReader::read_again(const Pyramid& picture, const Grid& grid, View view) {
    const bool mirrored = view != View::upside_down;
    const bool inverted = view != View::mirrored;
    const Flattener flattener(grid, 1, pixels_a_cell, stone_height);
    const Flat flat = whole_board(picture, flattener);
    cv::Mat shown = mirrored ? without_colour_cast(flat.pixels.t()) : flat.pixels.clone();
    if (inverted) cv::flip(shown, shown, -1);
    return reading_of(turned_back(network_->run(shown, board_colour(shown, grid.size(), 1)), mirrored, inverted), flat);
}

cv::Scalar board_colour(const cv::Mat& flat, int size, int margin) {
    const int pitch = flat.cols / (size + 2 * margin);
    return cv::mean(flat(cv::Rect(margin * pitch, margin * pitch, size * pitch, size * pitch)));
}

}  // namespace kiroku::vision
