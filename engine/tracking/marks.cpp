#include "engine/tracking/marks.hpp"

#include <cassert>

namespace kiroku {

Points clearly_seen(Points points, const Clues& clues) {
    std::erase_if(points, [&](Point point) { return clues[point].confidence < clear_from; });
    return points;
}

void Marks::set(const Points& points, Standing standing, const Facts& facts) {
    assert(facts.size() == marks_.size());
    for (const Point point : points) {
        const Fact& fact = facts[point];
        if (!fact.is_known) continue;
        std::optional<Marked>& mark = marks_[point];
        Window from = mark && mark->fact_since == fact.since ? mark->counts_from : fact.since;
        // Only play from now on says that the players mean to leave it there.
        if (standing == Standing::disowned) from = {fact.last_seen, fact.last_seen};
        if (standing == Standing::awaited) from = {};
        mark = Marked{fact.since, standing, from};
    }
}

Clues Marks::applied_to(const Facts& facts) const {
    assert(facts.size() == marks_.size());
    Clues clues(facts.size());
    for (const Point point : facts.points()) {
        Clue& clue = clues[point] = {facts[point]};
        const std::optional<Marked>& mark = marks_[point];
        if (!mark || mark->fact_since != clue.since) continue;
        clue.standing = mark->standing;
        clue.since = mark->counts_from;
    }
    return clues;
}

}  // namespace kiroku
