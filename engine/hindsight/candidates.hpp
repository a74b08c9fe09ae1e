#pragma once

#include <functional>

#include "engine/hindsight/point_set.hpp"
#include "engine/hindsight/stays.hpp"
#include "engine/tracking/line.hpp"

namespace kiroku {

/// Prisoners follow each other within this, and players take longer to agree that a game is over.
inline constexpr Seconds brisk{3.5};

/// What the board held for some time, as far as the stays tell.
struct Backdrop {
    StoneSets perhaps;
    StoneSets surely;

    /// Where these stones cannot be what was there.
    [[nodiscard]] PointSet contradicts(const StoneSets& stones) const;

    /// Where they must be.
    [[nodiscard]] PointSet confirms(const StoneSets& stones, const PointSet& among) const;
};

/// A stone that may have been a move.
struct Candidate {
    Play play;
    int stay = 0;     ///< Its place among the stays. A line uses each once.
    double cost = 0;  ///< In any line.
    Backdrop backdrop;
    Points left_with;                    ///< Where stones of its colour went away as it came.
    std::vector<const Stay*> displaced;  ///< Stones of the other colour, next to it, that did so.
    bool is_brief = false;
    bool is_plain = false;  ///< The camera cannot have overlooked it for a while.
    bool fills_territory = false;
};

/// The stays as moves, in the order in which they came into view.
class Candidates {
public:
    /// `dead` stones are those that do not spoil a territory.
    Candidates(const Stays& stays, const StoneSets& dead);

    [[nodiscard]] const std::vector<Candidate>& all() const { return all_; }
    [[nodiscard]] Backdrop backdrop(Window window) const;

    /// When stones were put into their own territory from then on.
    [[nodiscard]] std::vector<Seconds> fills_since(Seconds time) const;

    /// Keeps those that pass a test.
    template <typename Test>
    void keep(Test test) {
        std::erase_if(all_, std::not_fn(test));
    }

private:
    /// A stone may have stood on its point, misread, before its stay began.
    struct Misreading {
        int stay;
        Window came;
        double cost;
    };

    void find_misreadings();
    void find_first_prisoners();
    void charge_fills();
    [[nodiscard]] Points left_with(const Stay& stay, Window came) const;
    [[nodiscard]] bool fills_territory(const Stay& stay, Window came) const;
    [[nodiscard]] Candidate candidate_for(int index, Window came) const;

    const Stays& stays_;
    StoneSets dead_;
    std::vector<Misreading> misreadings_;
    std::vector<Candidate> all_;
};

}  // namespace kiroku
