#pragma once

#include "engine/hindsight/candidates.hpp"

namespace kiroku {

/// A line as far as some move, with what it has cost to square it with the stays.
class Account {
public:
    /// Starts from a line that stands, and takes the board as it then was for granted.
    Account(Line settled, Seconds since, const Backdrop& backdrop, const Stays& stays);

    [[nodiscard]] const Line& line() const { return line_; }

    /// Without the moves' rewards.
    [[nodiscard]] double cost() const { return cost_; }

    /// The last move was made after this.
    [[nodiscard]] Seconds clock() const { return clock_; }
    [[nodiscard]] int passes() const { return passes_; }

    /// Whether many stones came between the other's last move and this one's, as when a review comes back to a
    /// position.
    [[nodiscard]] bool is_far_ahead_of(const Account& other) const;

    /// Whether a stone could be the next move at all: unused, on an empty point, and not long gone.
    [[nodiscard]] bool may_play(const Candidate& candidate) const;

    /// How many new differences the board had when a stone came.
    [[nodiscard]] int surprises(const Candidate& candidate) const;

    /// The captives of one colour that are still on the board.
    [[nodiscard]] Points captives(Colour colour, const Backdrop& backdrop) const;

    void play(const Candidate& candidate);

    /// Adds a stone that nobody saw being played, or a pass that was announced.
    void assume(const Play& play, double cost);
    void charge(double cost) { cost_ += cost; }

    /// Notes that a move may be missing before the last.
    void doubt_last() { doubts_.push_back({line_.size() - 1, false}); }

    /// Notes where another account, which is nearly as good, differs.
    void doubt(const Line& other);

    /// The line with its doubts marked on its plays.
    [[nodiscard]] Line flagged() const;

private:
    struct Doubt {
        int play;
        bool is_of_order;
    };

    void append(const Play& play);
    [[nodiscard]] bool lacks_captive_of(const Candidate& candidate) const;
    void square_with(const Candidate& candidate);
    bool explain_as_knock(Point from, Points& strays, Seconds now);
    void charge_missing(Point point, Seconds now);
    void charge_stray(Point point, const Candidate& candidate);

    const Stays* stays_;
    Line line_;
    int settled_;
    StoneSets stones_;
    PointSet paid_for_;  ///< Where the board and the line differ.
    std::vector<bool> used_;
    std::vector<Doubt> doubts_;
    Seconds squared_at_;
    double cost_ = 0;
    Seconds clock_ = long_ago;
    bool clock_is_plain_ = false;
    int passes_ = 0;
};

}  // namespace kiroku
