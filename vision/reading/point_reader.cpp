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

}  // namespace

PointReader::PointReader() : network_(embedded::reader_model()) {}

Reading PointReader::read(const cv::Mat& flat, cv::Rect cells, const cv::Scalar& mean) {
    const std::vector<cv::Mat> planes = network_.run(flat, mean);
    Reading reading(cells);
    for (const cv::Point cell : cells_in(cells)) {
        const auto out = [&](int plane) { return planes[plane].at<float>(cell - cells.tl()); };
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
    return read(flat, flattener.cells(), board_colour(flat, grid.size(), margin));
}

Reading PointReader::read_again(const Pyramid& picture, const Grid& grid) {
    const Flattener flattener(grid, 1, pixels_a_cell);
    const cv::Mat flat = without_colour_cast(flattener.flatten(picture).t());
    const Reading mirrored = read(flat, flattener.cells(), board_colour(flat, grid.size(), 1));
    const auto swapped = [](auto point) { return decltype(point)(point.y, point.x); };
    Reading reading(mirrored.cells());
    for (const cv::Point cell : cells_in(reading.cells())) {
        const CellReading& twin = mirrored[swapped(cell)];
        reading[cell] = {twin.logits, twin.on_grid, swapped(twin.offset), swapped(twin.slip), twin.look};
    }
    return reading;
}

cv::Scalar board_colour(const cv::Mat& flat, int size, int margin) {
    const int pitch = flat.cols / (size + 2 * margin);
    return cv::mean(flat(cv::Rect(margin * pitch, margin * pitch, size * pitch, size * pitch)));
}

}  // namespace kiroku::vision
