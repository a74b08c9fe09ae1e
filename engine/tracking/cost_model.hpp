#pragma once

#include "engine/tracking/line.hpp"

namespace kiroku {

/// How long captives may be lifted before the stone that captures them lands.
inline constexpr Seconds capture_follows_within{8};

/// Where the board differs from a line.
struct Differences {
    Points captives;      ///< Captured, and still there.
    Points lifted_early;  ///< In atari, and gone before the capturing stone has landed.
    Points strays;
    Points missing;

    /// The strays and the missing, each point once.
    [[nodiscard]] Points unexplained() const;
};

/// An illegal stone that has had no reply, and so is not in the record.
struct Attempt {
    Play play;
    Violation reason;
};

/// One way to account for the board, and how surprising it is.
struct Explanation {
    Line line;  ///< With the attempt, if there is one.
    std::optional<Attempt> attempt;
    Differences differences;
    double cost = 0;

    /// The line as it goes into the record.
    [[nodiscard]] Line accepted() const { return attempt ? line.first(line.size() - 1) : line; }
};

/// Weighs lines against one set of facts.
class CostModel {
public:
    struct Options {
        bool expects_capture = true;  ///< Whether a stone may still be on its way to the board.
        double strictness = 1;        ///< Multiplies the cost of every difference.
    };

    CostModel(Clues clues, Options options);

    [[nodiscard]] const Clues& clues() const { return clues_; }
    [[nodiscard]] Explanation weigh(Line line) const;

    /// How many of the stones on the board were put down after a point last changed.
    [[nodiscard]] int age(Point point) const;

private:
    [[nodiscard]] Differences compare(const Line& line) const;
    [[nodiscard]] double cost_of(const Differences& differences, const Board& board) const;

    [[nodiscard]] double cost_of(const Attempt& attempt, const Captures& captures) const;

    Clues clues_;
    Options options_;
    std::vector<Seconds> arrivals_;  ///< For each stone, when it was last seen not to be there. Sorted.
};

/// How surprising it is that the players made one play of a line, going by the rules and their turns.
[[nodiscard]] double cost_of_conduct(const Line& line, int index);

/// From 0 for a toss-up to 1 for a clear view.
[[nodiscard]] double credence(float confidence);

/// Whether a stone could have been knocked from one point to the other.
[[nodiscard]] bool within_a_knock(Point from, Point to);

}  // namespace kiroku
