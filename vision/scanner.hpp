#pragma once

#include <optional>
#include <variant>

#include "engine/tracking/obstacle.hpp"
#include "vision/grid/point_finder.hpp"
#include "vision/reading/alignment.hpp"
#include "vision/reading/point_reader.hpp"

namespace kiroku::vision {

/// A grid, and the board as read through it.
struct Fix {
    Grid grid;
    Reading reading;
    Alignment alignment;
};

/// A position read from one photo.
struct Scan {
    Grid grid;  ///< With `aa` at the picture's top left.
    Sighting sighting;
    Points doubtful;
};

/// The mean level of the picture's brightest channel, of 255.
[[nodiscard]] double brightness(const Pyramid& picture);

/// Finds and reads a board in a picture, with no help.
class Scanner {
public:
    /// Without a `size`, it looks for all the standard ones.
    explicit Scanner(std::optional<int> size = std::nullopt);

    [[nodiscard]] std::variant<Scan, Obstacle> scan(const cv::Mat& picture);

    /// Searches the whole picture. The grid may be any way round.
    [[nodiscard]] std::variant<Fix, Obstacle> find(const Pyramid& picture);

    /// Draws a grid that is less than half a cell out onto the lines.
    [[nodiscard]] Fix follow(const Pyramid& picture, const Grid& grid);

    /// Whether the grid is a board's, and the right one. Part of it may be outside the picture.
    [[nodiscard]] bool holds(const Fix& fix) const;

    /// Where the corners would be of the board that the last search found cut off.
    [[nodiscard]] const std::optional<Corners>& overhang() const { return overhang_; }

    [[nodiscard]] PointReader& reader() { return reader_; }

private:
    [[nodiscard]] std::variant<Fix, Obstacle> search(const Pyramid& picture, std::span<const int> sides);
    [[nodiscard]] bool is_placed(const Fix& fix) const;
    [[nodiscard]] Fix settle_edges(const Pyramid& picture, const Grid& proposal);

    std::vector<int> sizes_;
    PointFinder finder_;
    PointReader reader_;
    std::optional<Corners> overhang_;
};

}  // namespace kiroku::vision
