#include "vision/reading/point_reader.hpp"

#include "embedded/reader_model.hpp"

namespace kiroku::vision {

PointReader::PointReader() : network_(embedded::reader_model()) {}

Reading PointReader::read(const cv::Mat& flat, cv::Rect cells, const cv::Scalar& mean) {
    const std::vector<cv::Mat> planes = network_.run(flat, mean);
    Reading reading(cells);
    for (const cv::Point cell : cells_in(cells)) {
        const auto out = [&](int plane) { return planes[plane].at<float>(cell - cells.tl()); };
        reading[cell] = {{out(0), out(1), out(2), out(3)}, out(4), {out(5), out(6)}, {out(7), out(8)}};
    }
    return reading;
}

Reading PointReader::read(const Pyramid& picture, const Grid& grid, int margin) {
    const Flattener flattener(grid, margin, pixels_a_cell);
    const cv::Mat flat = flattener.flatten(picture);
    return read(flat, flattener.cells(), board_colour(flat, grid.size(), margin));
}

Reading PointReader::read_mirrored(const Pyramid& picture, const Grid& grid) {
    const Flattener flattener(grid, 1, pixels_a_cell);
    const cv::Mat flat = flattener.flatten(picture).t();
    const Reading mirrored = read(flat, flattener.cells(), board_colour(flat, grid.size(), 1));
    const auto swapped = [](auto point) { return decltype(point)(point.y, point.x); };
    Reading reading(mirrored.cells());
    for (const cv::Point cell : cells_in(reading.cells())) {
        const CellReading& twin = mirrored[swapped(cell)];
        reading[cell] = {twin.logits, twin.on_grid, swapped(twin.offset), swapped(twin.slip)};
    }
    return reading;
}

cv::Scalar board_colour(const cv::Mat& flat, int size, int margin) {
    const int pitch = flat.cols / (size + 2 * margin);
    return cv::mean(flat(cv::Rect(margin * pitch, margin * pitch, size * pitch, size * pitch)));
}

}  // namespace kiroku::vision
