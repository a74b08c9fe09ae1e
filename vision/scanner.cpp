#include "vision/scanner.hpp"

#include "vision/grid/lattice.hpp"
#include "vision/reading/consensus.hpp"

namespace kiroku::vision {
namespace {

/// The sides that the finder looks at in turn: for most pictures, for a small board in a wide one, and for a close-up.
constexpr std::array finder_sides{400, 720, 272};
constexpr std::size_t proposals_tried = 2;
constexpr float convincing = 0.9F;  ///< A grid of this quality ends the search.

/// Mean levels of 255. Under the first nothing is trusted, and under the second a failure is put down to the light.
constexpr double unusable_level = 10;
constexpr double dim_level = 24;

double brightness(const Pyramid& picture) {
    return std::ranges::max(cv::mean(picture.halved(1)).val);
}

}  // namespace

bool is_whole(const Grid& grid, const Pyramid& picture) {
    return std::ranges::all_of(grid.corners(), [&](cv::Point2f corner) { return picture.shows(corner); });
}

Scanner::Scanner(std::optional<int> size)
    : sizes_(size ? std::vector{*size} : std::vector(standard_sizes.begin(), standard_sizes.end())) {}

Fix Scanner::follow(const Pyramid& picture, const Grid& grid) {
    Grid current = grid;
    for (int round = 1;; ++round) {
        Reading reading = reader_.read(picture, current);
        const Alignment alignment = alignment_of(reading, current.size());
        if (!alignment.on_lines()) return {current, std::move(reading), alignment};
        current = corrected(current, reading);
        if (alignment.is_snug() || round == 3) return {current, std::move(reading), alignment};
    }
}

bool Scanner::holds(const Fix& fix) const {
    // Given the size, lines may run on past the edge, as on a large board that is masked for a small game.
    const Alignment& found = fix.alignment;
    return found.on_lines() && found.offset < 0.15F &&
           (found.edges_agree() || (sizes_.size() == 1 && found.weakest_edge > 0.5F && found.open_sides <= 2));
}

Fix Scanner::settle_edges(const Pyramid& picture, const Grid& proposal) {
    constexpr int wide_margin = 3;
    Fix fix = follow(picture, proposal);
    for (int round = 0;
         round < 3 && fix.alignment.on_board > 0.4F && !(fix.alignment.edges_agree() && fix.alignment.on_lines());
         ++round) {
        const cv::Rect square =
            likeliest_square(reader_.read(picture, fix.grid, wide_margin), fix.grid, picture, sizes_);
        if (square == cv::Rect(0, 0, fix.grid.size(), fix.grid.size())) break;
        fix = follow(picture, fix.grid.window(square.tl(), square.width));
    }
    return fix;
}

std::variant<Fix, Obstacle> Scanner::find(const Pyramid& picture) {
    overhang_.reset();
    const double level = brightness(picture);
    if (level < unusable_level) return Obstacle::too_dark;

    std::optional<Fix> best;
    for (const int side : finder_sides) {
        const std::vector<Grid> proposals = propose_grids(finder_.find(picture, side), sizes_);
        for (const Grid& proposal : std::span(proposals).first(std::min(proposals.size(), proposals_tried))) {
            const Fix fix = settle_edges(picture, proposal);
            const bool whole = is_whole(fix.grid, picture);
            if (whole && holds(fix) && (!best || fix.alignment.quality() > best->alignment.quality())) best = fix;
            if (best && best->alignment.quality() >= convincing) return *best;
            if (!whole && is_part_of_a_board(fix.reading, fix.grid, picture)) overhang_ = fix.grid.corners();
        }
    }
    if (best) return *best;
    if (level < dim_level) return Obstacle::too_dark;
    return overhang_ ? Obstacle::cut_off : Obstacle::no_board;
}

std::variant<Scan, Obstacle> Scanner::scan(const cv::Mat& picture) {
    using View = PointReader::View;
    const Pyramid pyramid(picture);
    const auto found = find(pyramid);
    if (const auto* obstacle = std::get_if<Obstacle>(&found)) return *obstacle;
    const Fix& fix = std::get<Fix>(found);
    const int size = fix.grid.size();

    const Grid raised = on_stones(fix.grid, fix.reading);
    std::vector<Reading> opinions{fix.reading, reader_.read_again(pyramid, raised, View::mirrored)};
    Consensus agreed = consensus(opinions, size);
    if (!agreed.doubtful.empty()) {
        for (const auto view : {View::upside_down, View::upside_down_mirrored}) {
            opinions.push_back(reader_.read_again(pyramid, raised, view));
        }
        agreed = consensus(opinions, size);
    }

    const int turns = fix.grid.turns_to_upright();
    Scan scan{fix.grid.turned(turns), Sighting(size), {}};
    for (const Point point : all_points(size)) scan.sighting[turned(point, size, turns)] = agreed.sighting[point];
    for (const Point point : agreed.doubtful) scan.doubtful.push_back(turned(point, size, turns));
    std::ranges::sort(scan.doubtful);
    return scan;
}

}  // namespace kiroku::vision
