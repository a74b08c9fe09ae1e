#pragma once

#include "engine/tracking/witness.hpp"

namespace kiroku {

/// How the tracker treats a point, until it next changes.
enum class Standing {
    seen,
    overlooked,  ///< It differs from the record, and the players have left it so.
    disowned,    ///< The players said that this stone is no move.
    awaited,     ///< The players said that a stone belongs here, whatever the point has held.
};

/// A fact, as the tracker weighs it.
struct Clue : Fact {
    Standing standing = Standing::seen;

    bool operator==(const Clue&) const = default;

    [[nodiscard]] bool counts() const { return is_known && standing != Standing::overlooked; }
};

using Clues = PointMap<Clue>;

[[nodiscard]] Points clearly_seen(Points points, const Clues& clues);

/// What the tracker has chosen to make of some facts. A mark lapses when its fact changes.
class Marks {
public:
    explicit Marks(int size) : marks_(size) {}

    void set(const Points& points, Standing standing, const Facts& facts);

    [[nodiscard]] Clues applied_to(const Facts& facts) const;

private:
    struct Marked {
        Window fact_since;
        Standing standing = Standing::seen;
        Window counts_from;
    };

    PointMap<std::optional<Marked>> marks_;
};

}  // namespace kiroku
