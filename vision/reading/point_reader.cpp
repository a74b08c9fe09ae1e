#include "vision/reading/point_reader.hpp"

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

/// The sharpest bend in the profile across the average cell, in its clearest channel.
float relief_of(const cv::Mat& board) {
    constexpr int reach = 3;
    cv::Mat columns;
    cv::reduce(board, columns, 0, cv::REDUCE_AVG, CV_32F);
    cv::Mat profile;
    cv::reduce(columns.reshape(0, board.cols / PointReader::pixels_a_cell), profile, 0, cv::REDUCE_AVG);
    const auto from = [&](int first) { return profile.colRange(first, first + profile.cols - 2 * reach); };
    return static_cast<float>(cv::norm(from(reach) - (from(0) + from(2 * reach)) / 2, cv::NORM_INF));
}

}  // namespace

PointReader::PointReader() : network_(embedded::reader_model()) {}

Reading PointReader::read(const cv::Mat& flat, cv::Rect cells, const cv::Scalar& mean) {
    const cv::Mat_<cv::Vec<float, 9>> answers = network_.run(flat, mean);
    Reading reading(cells);
    for (const cv::Point cell : cells_in(cells)) {
        const auto& out = answers(cell - cells.tl());
        CellReading& found =
            reading[cell] = {{out(0), out(1), out(2), out(3)}, out(4), {out(5), out(6)}, {out(7), out(8)}};
        const auto within_cell = [](float cells_off) { return 0.5F + std::clamp(cells_off, -0.45F, 0.45F); };
        const cv::Point2f shift = found.offset + found.slip;
        found.look = look_at(
            flat,
            (cv::Point2f(cell - cells.tl()) + cv::Point2f(within_cell(shift.x), within_cell(shift.y))) * pixels_a_cell,
            mean);
    }
    return reading;
}

Reading PointReader::read(const Pyramid& picture, const Grid& grid, int margin) {
    const Flattener flattener(grid, margin, pixels_a_cell);
    const cv::Mat flat = flattener.flatten(picture);
    Reading reading = read(flat, flattener.cells(), board_colour(flat, grid.size(), margin));
    reading.relief = relief_of(flat(cv::Rect(margin * pixels_a_cell, margin * pixels_a_cell,
                                             grid.size() * pixels_a_cell, grid.size() * pixels_a_cell)));
    return reading;
}

Reading PointReader::read_again(const Pyramid& picture, const Grid& grid, View view) {
    const bool mirrored = view != View::upside_down;
    const bool inverted = view != View::mirrored;
    const Flattener flattener(grid, 1, pixels_a_cell);
    cv::Mat flat = flattener.flatten(picture);
    if (mirrored) flat = without_colour_cast(flat.t());
    if (inverted) cv::flip(flat, flat, -1);

    const Reading seen = read(flat, flattener.cells(), board_colour(flat, grid.size(), 1));

    const auto turn = [&](auto step) {
        return (mirrored ? decltype(step)(step.y, step.x) : step) * (inverted ? -1 : 1);
    };
    const cv::Point corner = inverted ? cv::Point(grid.size() - 1, grid.size() - 1) : cv::Point();
    Reading reading(seen.cells());
    for (const cv::Point cell : cells_in(reading.cells())) {
        CellReading& found = reading[cell] = seen[corner + turn(cell)];
        found.offset = turn(found.offset);
        found.slip = turn(found.slip);
    }
    return reading;
}

cv::Scalar board_colour(const cv::Mat& flat, int size, int margin) {
    const int pitch = flat.cols / (size + 2 * margin);
    return cv::mean(flat(cv::Rect(margin * pitch, margin * pitch, size * pitch, size * pitch)));
}

}  // namespace kiroku::vision
