#include "vision/reading/reading.hpp"

namespace kiroku::vision {

cv::Vec4f CellReading::chances() const {
    const float top = std::ranges::max(logits.val);
    const cv::Vec4f odds(std::exp(logits[0] - top), std::exp(logits[1] - top), std::exp(logits[2] - top),
                         std::exp(logits[3] - top));
    return odds / (odds[0] + odds[1] + odds[2] + odds[3]);
}

float CellReading::stone_chance() const {
    const cv::Vec4f all = chances();
    return all[1] + all[2];
}

bool CellReading::sees_stone_askew() const {
    return std::max(std::abs(slip.x), std::abs(slip.y)) > 0.3F && stone_chance() > 0.1F;
}

std::vector<cv::Point> cells_in(cv::Rect cells) {
    std::vector<cv::Point> all;
    all.reserve(cells.area());
    for (int y = cells.y; y < cells.br().y; ++y) {
        for (int x = cells.x; x < cells.br().x; ++x) all.emplace_back(x, y);
    }
    return all;
}

}  // namespace kiroku::vision
