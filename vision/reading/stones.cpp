#include "vision/reading/stones.hpp"

#include <span>
#include <utility>

namespace kiroku::vision {
namespace {

constexpr float askew_from = 0.36F;
constexpr float faintest_claim = 0.08F;
constexpr double closest_stones = 0.45;

/// A stone that other points claim this much of is in doubt, and no surer than the second figure.
constexpr float disputed_from = 0.25F;
constexpr float disputed_confidence = 0.7F;

/// A point's belief that it has a stone.
struct Claim {
    Point point;
    Colour colour;
    float chance;
    cv::Point2f slip;

    [[nodiscard]] cv::Point2f place() const { return cv::Point2f(cell_at(point)) + slip; }
};

Glimpse glimpse_of(const cv::Vec4f& chances) {
    constexpr std::array<Stone, 3> stones{std::nullopt, Colour::black, Colour::white};
    const float* best = std::max_element(chances.val, chances.val + stones.size());
    return {stones.at(best - chances.val), false, *best};
}

/// What all the stones have in common is not the players' doing: they are taller or flatter than most.
cv::Point2f usual_slip(const std::vector<Claim>& claims) {
    float weight = 4;
    cv::Point2f sum;
    for (const Claim& claim : claims) {
        sum += claim.slip * claim.chance;
        weight += claim.chance;
    }
    return sum / weight;
}

/// Empties the points that echo the first claim, and gives how much they claimed.
float silence_echoes(std::span<Claim> claims, Sighting& sighting) {
    const Claim& first = claims.front();
    float echoes = 0;
    for (Claim& other : claims.subspan(1)) {
        const cv::Point2f apart = other.place() - first.place();
        if (other.colour != first.colour || apart.dot(apart) > closest_stones * closest_stones) continue;
        if (sighting[other.point].stone) sighting[other.point] = {.confidence = 0.5F};
        echoes += std::exchange(other.chance, 0);
    }
    return echoes;
}

}  // namespace

Sighting sighting_from(const Reading& reading, int size, float hidden_from) {
    Sighting sighting(size);
    std::vector<Claim> claims;
    for (const Point point : sighting.points()) {
        const CellReading& cell = reading[cell_at(point)];
        const cv::Vec4f chances = cell.chances();
        const bool hidden = cell.beyond || chances[3] > hidden_from;
        sighting[point] = hidden ? Glimpse::unknown(cell.beyond) : glimpse_of(chances);
        if (hidden || chances[1] + chances[2] < faintest_claim) continue;
        claims.push_back(
            {point, chances[1] > chances[2] ? Colour::black : Colour::white, chances[1] + chances[2], cell.slip});
    }

    const cv::Point2f usual = usual_slip(claims);
    std::ranges::stable_sort(claims, std::greater(), &Claim::chance);
    for (auto claim = claims.begin(); claim != claims.end(); ++claim) {
        if (claim->chance == 0) continue;
        const float echoes = silence_echoes({claim, claims.end()}, sighting);
        Glimpse& glimpse = sighting[claim->point];
        if (!glimpse.stone && claim->chance + echoes > 0.5F) glimpse = {claim->colour, false, 0.5F};
        if (!glimpse.stone) continue;
        const cv::Point2f slip = claim->slip - usual;
        glimpse.askew = echoes > disputed_from || std::max(std::abs(slip.x), std::abs(slip.y)) > askew_from;
        if (echoes > disputed_from) glimpse.confidence = std::min(glimpse.confidence, disputed_confidence);
    }
    return sighting;
}

}  // namespace kiroku::vision
