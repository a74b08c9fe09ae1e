#include "vision/reading/reading.hpp"

namespace kiroku::vision {
namespace {

constexpr float askew_from = 0.36F;

Glimpse glimpse_of(const CellReading& cell, float hidden_from) {
    const cv::Vec4f chances = cell.chances();
    if (chances[3] > hidden_from) return Glimpse::unknown();
    constexpr std::array<Stone, 3> stones{std::nullopt, Colour::black, Colour::white};
    const float* best = std::max_element(chances.val, chances.val + stones.size());
    const Stone stone = stones.at(best - chances.val);
    return {stone, false, *best, stone && std::max(std::abs(cell.slip.x), std::abs(cell.slip.y)) > askew_from};
}

/// A stone halfway between two points can be read on both. The likelier point keeps it.
void drop_echoes(const Reading& reading, Sighting& sighting) {
    constexpr double closest_stones = 0.55;
    const auto place = [&](Point point) { return cv::Point2f(cell_at(point)) + reading[cell_at(point)].slip; };
    for (const Point point : sighting.points()) {
        for (const Point next : Neighbours(point, sighting.size())) {
            Glimpse& kept = sighting[point];
            Glimpse& echo = sighting[next];
            if (!kept.stone || kept.stone != echo.stone || kept.confidence < echo.confidence) continue;
            if (cv::norm(place(point) - place(next)) > closest_stones) continue;
            echo = {.confidence = 0.5F};
            kept = {kept.stone, false, std::min(kept.confidence, 0.7F), true};
        }
    }
}

}  // namespace

cv::Vec4f CellReading::chances() const {
    const float top = std::ranges::max(logits.val);
    const cv::Vec4f odds(std::exp(logits[0] - top), std::exp(logits[1] - top), std::exp(logits[2] - top),
                         std::exp(logits[3] - top));
    return odds / (odds[0] + odds[1] + odds[2] + odds[3]);
}

std::vector<cv::Point> cells_in(cv::Rect cells) {
    std::vector<cv::Point> all;
    all.reserve(cells.area());
    for (int y = cells.y; y < cells.br().y; ++y) {
        for (int x = cells.x; x < cells.br().x; ++x) all.emplace_back(x, y);
    }
    return all;
}

Sighting sighting_from(const Reading& reading, int size, float hidden_from) {
    Sighting sighting(size);
    for (const Point point : sighting.points()) sighting[point] = glimpse_of(reading[cell_at(point)], hidden_from);
    drop_echoes(reading, sighting);
    return sighting;
}

}  // namespace kiroku::vision
