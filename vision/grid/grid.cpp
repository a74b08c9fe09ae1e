#include "vision/grid/grid.hpp"

#include "engine/board/point.hpp"

namespace kiroku::vision {
namespace {

/// Centres a set of points on the origin, about one unit across, which keeps the equations well conditioned.
cv::Matx33d conditioner(const Matches& matches, cv::Point2f Match::*place) {
    const auto count = static_cast<double>(matches.size());
    cv::Point2d centre;
    for (const Match& match : matches) centre += cv::Point2d(match.*place) / count;
    double spread = 1e-6;
    for (const Match& match : matches) spread += cv::norm(cv::Point2d(match.*place) - centre) / count;
    return {1 / spread, 0, -centre.x / spread, 0, 1 / spread, -centre.y / spread, 0, 0, 1};
}

cv::Point2f cell_of(Point point) {
    return {static_cast<float>(point.column), static_cast<float>(point.row)};
}

}  // namespace

cv::Point2f project(const cv::Matx33d& perspective, cv::Point2f cell) {
    const cv::Vec3d at = perspective * cv::Vec3d(cell.x, cell.y, 1);
    const double depth = std::max(at[2], 0.01);  // Beyond the horizon is merely far away.
    return cv::Point2d(at[0] / depth, at[1] / depth);
}

cv::Matx33d fit_perspective(const Matches& matches) {
    using Row = cv::Vec<double, 8>;
    const cv::Matx33d from = conditioner(matches, &Match::cell);
    const cv::Matx33d to = conditioner(matches, &Match::pixel);
    auto normal = cv::Matx<double, 8, 8>::eye() * 1e-6;
    Row target;
    for (const Match& match : matches) {
        const cv::Point2d c = project(from, match.cell);
        const cv::Point2d p = project(to, match.pixel);
        const Row across(c.x, c.y, 1, 0, 0, 0, -p.x * c.x, -p.x * c.y);
        const Row down(0, 0, 0, c.x, c.y, 1, -p.y * c.x, -p.y * c.y);
        normal += (across * across.t() + down * down.t()) * match.weight;
        target += (across * p.x + down * p.y) * match.weight;
    }
    const Row h = normal.solve(target, cv::DECOMP_LU);
    return to.inv() * cv::Matx33d(h[0], h[1], h[2], h[3], h[4], h[5], h[6], h[7], 1) * from;
}

Grid::Grid(int size, Matches matches) : size_(size) {
    constexpr double tolerated_cells = 0.15;
    const Matches given = matches;
    for (int round = 0; round < 3; ++round) {
        fit(matches);
        const double tolerance = tolerated_cells * pitch() + 1e-3;
        for (std::size_t i = 0; i < given.size(); ++i) {
            const double miss = cv::norm(pixel(given[i].cell) - given[i].pixel) / tolerance;
            matches[i].weight = given[i].weight / static_cast<float>(1 + miss * miss);
        }
    }
    find_camera();
}

/// The middle cell is squashed by the sine of the camera's elevation, along the line of sight. The camera is at the end
/// of that line where cells are larger. A picture that was merely stretched has no such end, and so no lean.
void Grid::find_camera() {
    constexpr double furthest_camera = 8;  // In board widths.
    constexpr double lowest_sine = 0.28;
    const float half = static_cast<float>(size_ - 1) / 2;
    const auto step = [&](float x, float y) {
        return project(perspective_, {half + x, half + y}) - project(perspective_, {half - x, half - y});
    };
    const cv::Point2d across = step(0.5F, 0);
    const cv::Point2d down = step(0, 0.5F);
    cv::Matx21d stretch;
    cv::Matx22d picture_axes;
    cv::Matx22d cell_axes;
    cv::SVD::compute(cv::Matx22d(across.x, down.x, across.y, down.y), stretch, picture_axes, cell_axes);
    const cv::Point2d line_of_sight(cell_axes(1, 0), cell_axes(1, 1));

    const double depth = (perspective_ * cv::Vec3d(half, half, 1))[2];
    const double recession = line_of_sight.dot({perspective_(2, 0), perspective_(2, 1)}) / depth;
    const double sine = std::max(lowest_sine, stretch(1) / stretch(0));
    const double cosine = std::sqrt(1 - sine * sine);
    if (!std::isfinite(recession * cosine)) return;
    lean_ = line_of_sight * std::clamp(furthest_camera * size_ * recession, -cosine, cosine) / sine;
    fan_ = static_cast<float>(std::abs(recession) / (std::max(cosine, 0.5) * sine));
}

cv::Point2f Grid::lean(cv::Point2f cell) const {
    constexpr double greatest = 3.5;
    const float half = static_cast<float>(size_ - 1) / 2;
    const cv::Point2f lean = lean_ + (cell - cv::Point2f(half, half)) * fan_;
    return lean * (greatest / std::max(cv::norm(lean), greatest));
}

void Grid::fit(const Matches& matches) {
    constexpr double stiffness = 0.3;
    perspective_ = fit_perspective(matches);
    auto normal = cv::Matx<double, 10, 10>::eye() * stiffness;
    cv::Matx<double, 10, 2> target;
    for (const Match& match : matches) {
        const Terms row = terms(match.cell);
        const cv::Point2d miss = match.pixel - project(perspective_, match.cell);
        normal += row * row.t() * match.weight;
        target += row * cv::Matx12d(miss.x, miss.y) * match.weight;
    }
    bend_ = normal.solve(target, cv::DECOMP_LU);
}

Grid::Terms Grid::terms(cv::Point2f cell) const {
    const auto scaled = [&](double cells) { return std::clamp(2 * cells / (size_ - 1) - 1, -1.3, 1.3); };
    const double u = scaled(cell.x);
    const double v = scaled(cell.y);
    return {1, u, v, u * u, u * v, v * v, u * u * u, u * u * v, u * v * v, v * v * v};
}

cv::Point2f Grid::pixel(cv::Point2f cell) const {
    const cv::Matx12d bend = terms(cell).t() * bend_;
    return project(perspective_, cell) + cv::Point2f(cv::Point2d(bend(0), bend(1)));
}

Corners Grid::corners() const {
    const auto last = static_cast<float>(size_ - 1);
    return {pixel({0, 0}), pixel({last, 0}), pixel({last, last}), pixel({0, last})};
}

float Grid::pitch() const {
    const auto [a, b, c, d] = corners();
    return static_cast<float>(std::sqrt(std::abs((c - a).cross(d - b)) / 2) / (size_ - 1));
}

Grid Grid::window(cv::Point origin, int size) const {
    Matches matches;
    for (const Point point : all_points(size)) {
        matches.push_back({cell_of(point), pixel(cell_of(point) + cv::Point2f(origin)), 100});
    }
    return {size, matches};
}

Grid Grid::turned(int quarter_turns) const {
    if (quarter_turns == 0) return *this;
    Matches matches;
    for (const Point point : all_points(size_)) {
        matches.push_back({cell_of(kiroku::turned(point, size_, quarter_turns)), pixel(cell_of(point)), 100});
    }
    return {size_, matches};
}

int Grid::turns_to_upright() const {
    const auto around = corners();
    const auto* first = std::ranges::min_element(around, {}, [](cv::Point2f corner) { return corner.x + corner.y; });
    return static_cast<int>(around.end() - first) % 4;
}

}  // namespace kiroku::vision
