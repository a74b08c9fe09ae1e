#include "vision/grid/lattice.hpp"

#include <numeric>
#include <optional>

#include <opencv2/imgproc.hpp>

namespace kiroku::vision {
namespace {

constexpr int most_seeds = 24;
constexpr std::size_t fewest_points = 30;
constexpr int furthest_cell = 24;
constexpr float snap_cells = 0.27F;

/// A peak and its nearest neighbours in two directions, as a first perspective. Its axes turn as the picture's do.
std::optional<cv::Matx33d> seed_at(const std::vector<Peak>& peaks, cv::Point2f centre) {
    std::vector<cv::Point2f> steps;
    steps.reserve(peaks.size());
    for (const Peak& peak : peaks) steps.push_back(peak.pixel - centre);
    const auto nearest = steps.begin() + 9;
    std::ranges::partial_sort(steps, nearest, {}, [](cv::Point2f step) { return step.dot(step); });
    const cv::Point2f u = steps[1];
    const auto v = std::find_if(steps.begin() + 2, nearest,
                                [&](cv::Point2f step) { return u.cross(step) > 0.6 * cv::norm(u) * cv::norm(step); });
    if (v == nearest) return std::nullopt;
    return cv::Matx33d(u.x, v->x, centre.x, u.y, v->y, centre.y, 0, 0, 1);
}

/// The peaks that lie on the lattice, within `reach` cells of its origin. Each cell keeps its closest one.
Matches snap(const std::vector<Peak>& peaks, const cv::Matx33d& perspective, int reach) {
    const cv::Matx33d to_cells = perspective.inv();
    cv::Mat_<int> taken(2 * reach + 1, 2 * reach + 1, -1);
    Matches matches;
    for (const Peak& peak : peaks) {
        const cv::Point2f cell = project(to_cells, peak.pixel);
        if (!(std::max(std::abs(cell.x), std::abs(cell.y)) < static_cast<float>(reach) + snap_cells)) continue;
        const cv::Point whole(cell);
        const auto miss = static_cast<float>(cv::norm(cell - cv::Point2f(whole)));
        if (miss > snap_cells) continue;
        const Match match{whole, peak.pixel, peak.strength * (1 - miss)};
        int& index = taken(whole + cv::Point(reach, reach));
        if (index < 0) {
            index = static_cast<int>(matches.size());
            matches.push_back(match);
        } else if (match.weight > matches[index].weight) {
            matches[index] = match;
        }
    }
    return matches;
}

/// Spreads outwards from a seed, improving the perspective as it goes.
Matches grow(const std::vector<Peak>& peaks, cv::Matx33d perspective) {
    Matches matches;
    for (const int reach : {1, 2, 3, 4, 6, 8, 11, 14, 18, furthest_cell, furthest_cell}) {
        matches = snap(peaks, perspective, reach);
        if (std::ssize(matches) < std::min(4 + 3 * reach, 30)) return {};
        perspective = fit_perspective(matches);
    }
    return matches;
}

struct Proposal {
    float votes = -1;
    int size = 0;
    Matches matches;
};

/// The square that holds the most peaks and the fewest gaps.
Proposal best_square(Matches matches, std::span<const int> sizes) {
    constexpr float gap_cost = 0.15F;
    const cv::Point centre(2 * furthest_cell, 2 * furthest_cell);
    cv::Mat_<float> votes(2 * centre.y + 1, 2 * centre.x + 1, -gap_cost);
    for (const Match& match : matches) votes(cv::Point(match.cell) + centre) = match.weight;
    cv::Mat_<float> sums;
    cv::integral(votes, sums, CV_32F);

    Proposal best;
    cv::Rect2f square;
    for (const int size : sizes) {
        for (int y = 0; y + size < sums.rows; ++y) {
            for (int x = 0; x + size < sums.cols; ++x) {
                const float sum = sums(y + size, x + size) - sums(y, x + size) - sums(y + size, x) + sums(y, x);
                if (sum <= best.votes) continue;
                best = {sum, size};
                square = cv::Rect(cv::Point(x, y) - centre, cv::Size(size, size));
            }
        }
    }
    std::erase_if(matches, [&](const Match& match) { return !square.contains(match.cell); });
    for (Match& match : matches) match.cell -= square.tl();
    best.matches = std::move(matches);
    return best;
}

/// Seen from low down, a diagonal neighbour can be nearer than one along a line, so those axes are tried too.
Proposal best_axes(const Matches& lattice, std::span<const int> sizes) {
    Proposal best;
    for (const cv::Point2f shear : {cv::Point2f(0, 0), {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        Matches sheared = lattice;
        for (Match& match : sheared) match.cell += cv::Point2f(shear.x * match.cell.y, shear.y * match.cell.x);
        if (Proposal proposal = best_square(std::move(sheared), sizes); proposal.votes > best.votes) {
            best = std::move(proposal);
        }
    }
    return best;
}

}  // namespace

std::vector<Grid> propose_grids(const std::vector<Peak>& peaks, std::span<const int> sizes) {
    if (peaks.size() < fewest_points) return {};
    std::vector<Peak> seeds = peaks;
    std::ranges::stable_sort(seeds, std::greater(), &Peak::strength);

    std::vector<Proposal> proposals;
    for (int tried = 0; tried < most_seeds && !seeds.empty(); ++tried) {
        const cv::Point2f centre = seeds.front().pixel;
        seeds.erase(seeds.begin());
        const auto seed = seed_at(peaks, centre);
        const Matches lattice = seed ? grow(peaks, *seed) : Matches();
        if (lattice.size() < fewest_points) continue;
        Proposal proposal = best_axes(lattice, sizes);
        if (proposal.matches.size() < fewest_points) continue;
        std::erase_if(seeds, [&](const Peak& peak) {
            return std::ranges::find(lattice, peak.pixel, &Match::pixel) != lattice.end();
        });
        proposals.push_back(std::move(proposal));
    }
    std::ranges::stable_sort(proposals, std::greater(), &Proposal::votes);
    std::vector<Grid> grids;
    grids.reserve(proposals.size());
    for (Proposal& proposal : proposals) {
        // Light weights keep the grid from bending wildly where peaks are missing.
        for (Match& match : proposal.matches) match.weight /= 50;
        grids.emplace_back(proposal.size, std::move(proposal.matches));
    }
    return grids;
}

}  // namespace kiroku::vision
