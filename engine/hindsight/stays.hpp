#pragma once

#include <span>

#include "engine/hindsight/timeline.hpp"

namespace kiroku {

inline constexpr Seconds never{std::numeric_limits<double>::infinity()};

/// One stone's time on one point, whether or not it was a move.
struct Stay {
    Point point;
    Colour colour = Colour::black;
    Window came;
    Window left;  ///< It is by `never` if the stone was still there at the end.
    float confidence = 1;
    bool is_brief = false;      ///< It was seen for a frame or two.
    bool came_by_hand = false;  ///< Its point was out of sight just before.

    /// Whether a line must answer for it.
    [[nodiscard]] bool is_firm() const { return !is_brief && confidence >= 0.7F; }
    [[nodiscard]] bool may_stand(Window during) const { return came.after < during.by && left.by > during.after; }
    [[nodiscard]] bool surely_stands(Window during) const {
        return is_firm() && came.by <= during.after && left.after >= during.by;
    }
};

/// Every stay, in the order in which they came into view.
class Stays {
public:
    /// Reads each point's story from end to end, so that a misreading is outweighed by what came after it.
    explicit Stays(const Timeline& timeline);

    [[nodiscard]] int size() const { return on_point_.size(); }
    [[nodiscard]] const std::vector<Stay>& all() const { return all_; }
    [[nodiscard]] const std::vector<Stay>& on(Point point) const { return on_point_[point]; }

    /// The last stay of a colour on a point that had begun by then, or null.
    [[nodiscard]] const Stay* latest(Point point, Colour colour, Seconds time) const;

    /// When that stay ended. It is long ago if there was none.
    [[nodiscard]] Window departure(Point point, Colour colour, Seconds time) const;

    /// Those that came into view in that time.
    [[nodiscard]] std::span<const Stay> begun(Seconds after, Seconds by) const;

    /// How many firm stays began in that time.
    [[nodiscard]] int arrivals(Seconds after, Seconds by) const;

    /// When the board was last seen.
    [[nodiscard]] Seconds last_seen() const { return last_seen_; }

private:
    PointMap<std::vector<Stay>> on_point_;
    std::vector<Stay> all_;
    std::vector<Seconds> arrivals_;
    Seconds last_seen_ = long_ago;
};

}  // namespace kiroku
