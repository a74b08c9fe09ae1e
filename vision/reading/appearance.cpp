#include "vision/reading/appearance.hpp"

#include <span>

namespace kiroku::vision {
namespace {

constexpr float memory = 0.8F;
constexpr float fewest_samples = 6;
constexpr float sure_from = 0.8F;
constexpr float least_spread = 0.03F;
constexpr float most_evidence = 6;

int kind_of(Stone stone) {
    return !stone ? 0 : (stone == Colour::black ? 1 : 2);
}

}  // namespace

Look look_at(const cv::Mat& flat, cv::Point centre, const cv::Scalar& mean) {
    constexpr int reach = 3;
    const auto level = static_cast<float>(mean[0] + mean[1] + mean[2] + 10) / 3;
    const cv::Mat_<cv::Vec3b> patch =
        flat(cv::Rect(centre - cv::Point(reach, reach), centre + cv::Point(reach, reach)) & cv::Rect({}, flat.size()));
    cv::Vec3f sum;
    float squares = 0;
    for (int y = 0; y < patch.rows; ++y) {
        for (const cv::Vec3f pixel : std::span(patch[y], patch.cols)) {
            sum += pixel;
            squares += pixel.dot(pixel);
        }
    }
    const auto count = static_cast<float>(patch.total());
    const cv::Vec3f colour = sum / count;
    const float texture = std::sqrt(std::max(squares / count - colour.dot(colour), 0.F));
    return Look(colour[0], colour[1], colour[2], texture) / level;
}

void Appearance::learn(const Reading& reading, const Board& board) {
    for (Samples& samples : kinds_) samples = {samples.count * memory, samples.sum * memory, samples.squares * memory};
    for (const Point point : board.points()) {
        const CellReading& cell = reading[cell_at(point)];
        const int kind = kind_of(board[point]);
        if (cell.chances()[kind] < sure_from) continue;
        Samples& samples = kinds_.at(kind);
        samples = {samples.count + 1, samples.sum + cell.look, samples.squares + cell.look * cell.look.t()};
    }
}

Reading Appearance::weigh_in(Reading reading, int size) const {
    // One colour may be enough, but only on a board so full of it that nothing else could have been learnt.
    const auto is_known = [](const Samples& samples) { return samples.count >= fewest_samples; };
    const bool is_crowded = std::max(kinds_[1].count, kinds_[2].count) > kinds_[0].count;
    if (!is_crowded && !std::ranges::all_of(kinds_, is_known)) return reading;
    std::array<Look, 3> means;
    std::array<Spread, 3> precisions;
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        if (!is_known(kinds_[kind])) continue;
        const auto& [count, sum, squares] = kinds_[kind];
        means[kind] = sum / count;
        precisions[kind] =
            (squares * (1 / count) - means[kind] * means[kind].t() + Spread::eye() * (least_spread * least_spread))
                .inv();
    }
    for (const cv::Point cell : cells_in({0, 0, size, size})) {
        CellReading& found = reading[cell];
        if (found.sees_stone_askew()) continue;  // Its look is part stone and part wood.
        std::array<float, 3> unlikeness{};
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
            const Look off = found.look - means[kind];
            // A heavy tail, so that something like none of the three, such as glare, says little.
            unlikeness[kind] =
                is_known(kinds_[kind]) ? 3 * std::log(1 + off.dot(precisions[kind] * off) / 8) : most_evidence;
        }
        // The kinds share out the same chance as before, so nothing becomes more or less hidden.
        const float visible = found.visibility();
        const float likest = std::ranges::min(unlikeness);
        for (int kind = 0; kind < 3; ++kind) {
            found.logits[kind] -= std::min(unlikeness.at(kind) - likest, most_evidence);
        }
        const cv::Vec4f chances = found.chances();
        found.logits[3] +=
            std::log((1 - visible + 1e-6F) / (visible + 1e-6F) * (1 - chances[3] + 1e-6F) / (chances[3] + 1e-6F));
    }
    return reading;
}

bool Appearance::is_blank(const CellReading& point) const {
    constexpr float faintest_lines = 0.25F;
    const auto contrast = [](const Look& look) { return look[3] / (look[0] + look[1] + look[2] + least_spread); };
    return point.chances()[0] > 0.5F && contrast(point.look) < faintest_lines * contrast(kinds_[0].sum);
}

}  // namespace kiroku::vision
