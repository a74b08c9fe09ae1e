#include "vision/reading/consensus.hpp"

#include "vision/reading/appearance.hpp"
#include "vision/reading/stones.hpp"

namespace kiroku::vision {
namespace {

/// A photo gets no second chance, so a point is given its best guess unless it is plainly covered.
constexpr float surely_hidden = 0.97F;
constexpr float doubtful_below = 0.8F;
constexpr float furthest_offset = 0.25F;

/// What concerns the lines is the first reading's, which is on them. Looks are the last's, which is on the stones.
Reading mean_of(const std::vector<Reading>& readings) {
    Reading mean = readings.front();
    const float share = 1 / static_cast<float>(readings.size());
    for (const cv::Point cell : cells_in(mean.cells())) {
        CellReading& sum = mean[cell];
        if (sum.beyond) continue;
        sum.logits = {};
        sum.slip = {};
        sum.look = readings.back()[cell].look;
        for (const Reading& reading : readings) {
            sum.logits += reading[cell].logits * share;
            sum.slip += reading[cell].slip * share;
        }
    }
    return mean;
}

/// Whether an empty point has a neighbour's stone lying well towards it, which may be its own.
bool is_approached(Point point, const Sighting& verdict, const Reading& reading) {
    constexpr float well_towards = 0.33F;
    return !verdict[point].stone && std::ranges::any_of(Neighbours(point, verdict.size()), [&](Point next) {
        return verdict[next].stone && reading[cell_at(next)].slip.dot(cell_at(point) - cell_at(next)) > well_towards;
    });
}

}  // namespace

Consensus consensus(const std::vector<Reading>& readings, int size) {
    const auto sighting = [&](const Reading& reading) { return sighting_from(reading, size, surely_hidden); };
    const Reading mean = mean_of(readings);
    Appearance appearance;
    appearance.learn(mean, stones_of(sighting(mean)));
    const Sighting verdict = sighting(appearance.weigh_in(mean, size));

    std::vector<Sighting> opinions{verdict};
    std::ranges::transform(readings, std::back_inserter(opinions), sighting);
    Points doubtful;
    for (const Point point : verdict.points()) {
        const auto doubts = [&](const Sighting& opinion) {
            const Glimpse& glimpse = opinion[point];
            return glimpse.hidden || glimpse.askew || glimpse.confidence < doubtful_below ||
                   glimpse.stone != verdict[point].stone;
        };
        const CellReading& cell = mean[cell_at(point)];
        if (is_approached(point, verdict, mean) || cell.on_grid < 0 || cv::norm(cell.offset) > furthest_offset ||
            std::ranges::any_of(opinions, doubts)) {
            doubtful.push_back(point);
        }
    }
    return {verdict, doubtful};
}

}  // namespace kiroku::vision
