#pragma once

#include "vision/reading/reading.hpp"

namespace kiroku::vision {

/// Measures the middle of one cell of a flattened board. `centre` is in pixels, and `mean` is the board's colour.
[[nodiscard]] Look look_at(const cv::Mat& flat, cv::Point centre, const cv::Scalar& mean);

/// How empty points, black stones and white stones look on one board in one light. The network knows every table a
/// little; this knows one, and tips the points that the network is unsure of.
class Appearance {
public:
    /// Learns from the points in view that the reader and `board` agree on. Older lessons fade.
    void learn(const Reading& reading, const Board& board);

    /// The reading with each cell's likeness to the three kinds added to its logits.
    [[nodiscard]] Reading weigh_in(Reading reading, int size) const;

    /// Whether a point that the reader takes for empty shows none of the lines that empty points have here.
    [[nodiscard]] bool is_blank(const CellReading& point) const;

private:
    using Spread = cv::Matx<float, Look::channels, Look::channels>;

    /// Weighted sums for a normal distribution.
    struct Samples {
        float count = 0;
        Look sum;
        Spread squares;
    };

    std::array<Samples, 3> kinds_;
};

}  // namespace kiroku::vision
