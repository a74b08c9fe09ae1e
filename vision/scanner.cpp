#include "vision/scanner.hpp"

#include "vision/grid/lattice.hpp"
#include "vision/reading/consensus.hpp"

namespace kiroku::vision {
namespace {

/// The sides that the finder looks at in turn, for ever smaller boards.
constexpr std::array finder_sides{320, 480, 680};
constexpr std::array across_a_room{1110};  ///< Too slow for any picture but a photo.
constexpr std::size_t proposals_tried = 2;
constexpr float convincing = 0.9F;  ///< A grid of this merit ends the search.
constexpr float credible = 0.72F;   ///< Under this it is more likely a whiteboard, or a shelf.

/// With less of the board than this, a record would be of no use.
constexpr float least_in_picture = 0.5F;

/// Mean levels of 255. Under the first nothing is trusted, and under the second a failure is put down to the light.
constexpr double unusable_level = 10;
constexpr double dim_level = 24;

bool is_settled(const Alignment& found) {
    return found.on_lines() && found.edges_agree() && !found.has(Border::absent) && !found.has(Border::cut_off);
}

/// A wrong grid can bury its faults under what it takes for a hand, or outside the picture. Its lines are faint.
float merit(const Fix& fix) {
    const Alignment& found = fix.alignment;
    return found.quality() - (0.3F + 2 / std::max(found.relief, 2.F)) * (1 - found.visible) -
           0.3F * (1 - found.in_picture);
}

}  // namespace

double brightness(const Pyramid& picture) {
    return std::ranges::max(cv::mean(picture.halved(2)).val);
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

/// A board that is cut off must show where it lies each way: by one end, or by having all its lines in the picture.
/// Unless it is as large as a board can be, it must also show its size.
bool Scanner::is_placed(const Fix& fix) const {
    const Alignment& found = fix.alignment;
    if (found.in_picture == 1) return true;
    const auto lies_plainly = [](Border a, Border b) {
        return std::max(a, b) == Border::seen_to_end || std::min(a, b) > Border::cut_off;
    };
    const auto [top, bottom, left, right] = found.borders;
    return found.in_picture > least_in_picture && lies_plainly(top, bottom) && lies_plainly(left, right) &&
           (found.shows_size() || fix.grid.size() == std::ranges::max(sizes_));
}

bool Scanner::holds(const Fix& fix) const {
    const Alignment& found = fix.alignment;
    // Given the size, lines may run on past the edge, as on a large board that is masked for a small game.
    const bool is_masked = sizes_.size() == 1 && found.weakest_edge > 0.5F && found.open_sides <= 2;
    // No board has a twentieth line, but a row of printed coordinates can look like one.
    const bool is_lettered =
        fix.grid.size() == standard_sizes.back() && found.weakest_edge > 0.85F && found.open_sides == 1;
    return found.on_lines() && found.offset < 0.15F && is_placed(fix) &&
           (found.edges_agree() || is_masked || is_lettered);
}

Fix Scanner::settle_edges(const Pyramid& picture, const Grid& proposal) {
    constexpr int wide_margin = 3;
    Fix fix = follow(picture, proposal);
    for (int round = 0; round < 3 && fix.alignment.on_board > 0.4F && !is_settled(fix.alignment); ++round) {
        const cv::Rect square =
            likeliest_square(reader_.read(picture, fix.grid, wide_margin), fix.grid, picture, sizes_);
        if (square == cv::Rect(0, 0, fix.grid.size(), fix.grid.size())) break;
        fix = follow(picture, fix.grid.window(square.tl(), square.width));
    }
    return fix;
}

std::variant<Fix, Obstacle> Scanner::find(const Pyramid& picture) {
    return search(picture, finder_sides);
}

std::variant<Fix, Obstacle> Scanner::search(const Pyramid& picture, std::span<const int> sides) {
    overhang_.reset();
    const double level = brightness(picture);
    if (level < unusable_level) return Obstacle::too_dark;

    std::optional<Fix> best;
    for (const int side : sides) {
        const std::vector<Grid> proposals = propose_grids(finder_.find(picture, side), sizes_);
        for (const Grid& proposal : std::span(proposals).first(std::min(proposals.size(), proposals_tried))) {
            const Fix fix = settle_edges(picture, proposal);
            if (holds(fix) && merit(fix) >= credible && (!best || merit(fix) > merit(*best))) best = fix;
            if (best && merit(*best) >= convincing) return *best;
            const bool is_likeliest = &proposal == proposals.data();
            if (is_likeliest && is_part_of_a_board(fix.reading, fix.grid.size())) overhang_ = fix.grid.corners();
        }
    }
    if (best) return *best;
    if (level < dim_level) return Obstacle::too_dark;
    return overhang_ ? Obstacle::cut_off : Obstacle::no_board;
}

std::variant<Scan, Obstacle> Scanner::scan(const cv::Mat& picture) {
    using View = PointReader::View;
    const Pyramid pyramid(picture);
    auto found = find(pyramid);
    if (std::holds_alternative<Obstacle>(found) && !overhang_) found = search(pyramid, across_a_room);
    if (const auto* obstacle = std::get_if<Obstacle>(&found)) return *obstacle;
    const Fix& fix = std::get<Fix>(found);
    const int size = fix.grid.size();

    const Grid raised = on_stones(fix.grid, fix.reading);
    std::vector<Reading> opinions{fix.reading, reader_.read_again(pyramid, raised, View::mirrored)};
    Consensus agreed = consensus(opinions, size);
    if (agreed.doubtful.size() > out_of_view(agreed.sighting).points.size()) {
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
