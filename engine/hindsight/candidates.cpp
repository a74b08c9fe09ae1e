#include "engine/hindsight/candidates.hpp"

#include "engine/hindsight/weights.hpp"
#include "engine/tracking/cost_model.hpp"

namespace kiroku {
namespace {

constexpr float plain_from = 0.97F;
constexpr Seconds instant{0.25};
constexpr int crowd = 12;

/// Whether a point is in a space that only one colour surrounds. A single point between two chains does not count:
/// joining them is a real move.
bool is_in_territory(const StoneSets& stones, Colour colour, Point point, int size) {
    const auto is_own = [&](Point next) { return stones[colour].has(next); };
    const Area space =
        flood(size, point, [&](Point next) { return !(stones.black.has(next) || stones.white.has(next)); });
    const bool is_opening = 2 * std::ssize(space.inside) > size * size && stones[colour].count() < 2 * size;
    if (space.border.empty() || is_opening) return false;
    if (!std::ranges::all_of(space.border, is_own)) return false;
    if (space.inside.size() > 1) return true;
    const Points chain = flood(size, space.border.front(), is_own).inside;
    return std::ranges::all_of(space.border, [&](Point next) { return contains(chain, next); });
}

std::vector<const Stay*> displaced_by(const Stay& stay, const Stays& stays) {
    constexpr Seconds at_rest{1};
    std::vector<const Stay*> gone;
    for (const Point next : Neighbours(stay.point, stays.size())) {
        const Stay* other = stays.latest(next, opponent(stay.colour), stay.came.after);
        if (other != nullptr && other->is_firm() && other->came.by + at_rest < stay.came.after &&
            other->left.overlaps(stay.came)) {
            gone.push_back(other);
        }
    }
    return gone;
}

}  // namespace

PointSet Backdrop::contradicts(const StoneSets& stones) const {
    return (stones.black - perhaps.black) | (stones.white - perhaps.white) | (surely.black - stones.black) |
           (surely.white - stones.white);
}

PointSet Backdrop::confirms(const StoneSets& stones, const PointSet& among) const {
    const PointSet surely_empty = among - perhaps.black - perhaps.white;
    return (stones.black & surely.black) | (stones.white & surely.white) | (surely_empty - stones.black - stones.white);
}

Candidates::Candidates(const Stays& stays, const StoneSets& dead) : stays_(stays), dead_(dead) {
    find_misreadings();
    for (int i = 0; i < std::ssize(stays.all()); ++i) all_.push_back(candidate_for(i, stays.all()[i].came));
    for (const Misreading& misreading : misreadings_) {
        all_.push_back(candidate_for(misreading.stay, misreading.came));
        all_.back().cost += misreading.cost;
        all_.back().play.confidence = std::min(all_.back().play.confidence, 0.7F);
    }
    for (std::size_t i = 0; i < stays.all().size(); ++i) {
        if (stays.all()[i].confidence >= clear_from || stays.all()[i].is_brief) continue;
        Candidate other = all_[i];
        other.play.move.colour = opponent(other.play.move.colour);
        other.cost += weight::other_colour;
        all_.push_back(std::move(other));
    }
    std::ranges::stable_sort(all_, {}, [](const Candidate& candidate) { return candidate.play.when.by; });
    find_first_prisoners();
    charge_fills();
}

/// A stone that changes colour on its point may be one stone. Where hands are seen, a faint one that turns up without a
/// hand may have been there for long.
void Candidates::find_misreadings() {
    const std::vector<Stay>& all = stays_.all();
    const bool hands_are_seen = 4 * std::ranges::count_if(all, &Stay::came_by_hand) > 3 * std::ssize(all);
    const auto is_of_a_count = [&](const Stay& stay) {
        return fills_territory(stay, stay.came) || !left_with(stay, stay.came).empty();
    };
    for (int i = 0; i < std::ssize(all); ++i) {
        const Stay& stay = all[i];
        if (stay.is_brief || stay.came.after == long_ago) continue;
        const std::vector<Stay>& here = stays_.on(stay.point);
        const auto own = std::ranges::find(here, stay.came, &Stay::came);
        const Stay* before = own == here.begin() ? nullptr : &*std::prev(own);
        const bool was_seen_before = before != nullptr && before->is_firm() && before->colour == stay.colour;
        if (before != nullptr && before->left.by >= stay.came.by) {
            misreadings_.push_back({i, before->came, weight::other_colour + (stay.came_by_hand ? weight::move : 0)});
        } else if (hands_are_seen && !stay.came_by_hand && stay.confidence < plain_from && !was_seen_before &&
                   !is_of_a_count(stay)) {
            const Seconds empty_since = before != nullptr ? before->left.by : all.front().came.after;
            misreadings_.push_back({i, {empty_since, stay.came.by}, weight::overlooked_stone});
        }
    }
}

Backdrop Candidates::backdrop(Window window) const {
    Backdrop found;
    for (const Stay& stay : stays_.all()) {
        if (!stay.may_stand(window)) continue;
        found.perhaps[stay.colour].set(stay.point);
        if (stay.confidence < clear_from) found.perhaps[opponent(stay.colour)].set(stay.point);
        if (stay.surely_stands(window) && stay.confidence >= clear_from) found.surely[stay.colour].set(stay.point);
    }
    for (const Misreading& misreading : misreadings_) {
        const Stay& stay = stays_.all()[misreading.stay];
        if (misreading.came.after >= window.by || stay.came.by <= window.after) continue;
        found.perhaps[stay.colour].set(stay.point);
        found.surely[opponent(stay.colour)].set(stay.point, false);
    }
    return found;
}

std::vector<Seconds> Candidates::fills_since(Seconds time) const {
    std::vector<Seconds> times;
    for (const Candidate& candidate : all_) {
        const Window when = candidate.play.when;
        if (candidate.fills_territory && !candidate.is_brief && when.after >= time) times.push_back(when.by);
    }
    return times;
}

Points Candidates::left_with(const Stay& stay, Window came) const {
    Points points;
    for (const Stay& other : stays_.all()) {
        if (other.is_firm() && other.point != stay.point && other.colour == stay.colour && other.left.overlaps(came) &&
            other.left.came_with(came)) {
            points.push_back(other.point);
        }
    }
    return points;
}

bool Candidates::fills_territory(const Stay& stay, Window came) const {
    StoneSets around;
    for (const Stay& other : stays_.all()) {
        if (other.is_firm() && other.point != stay.point && other.came.by <= came.after && other.left.by > came.after) {
            around[other.colour].set(other.point);
        }
    }
    const Colour enemy = opponent(stay.colour);
    around[enemy] = around[enemy] - dead_[enemy];
    return is_in_territory(around, stay.colour, stay.point, stays_.size());
}

Candidate Candidates::candidate_for(int index, Window came) const {
    const Stay& stay = stays_.all()[index];
    Candidate candidate{.play = {{stay.colour, stay.point}, came, stay.confidence},
                        .stay = index,
                        .backdrop = backdrop(came),
                        .left_with = left_with(stay, came),
                        .displaced = displaced_by(stay, stays_),
                        .is_brief = stay.is_brief,
                        .is_plain = stay.confidence >= plain_from && stay.came_by_hand};
    candidate.cost = weight::unsure_stone * (1 - credence(stay.confidence)) + (stay.is_brief ? weight::brief_stone : 0);

    if (stays_.arrivals(came.by - instant, came.by + instant) > crowd) candidate.cost += weight::one_of_many;

    candidate.fills_territory = fills_territory(stay, came);
    return candidate;
}

/// A stone that joins its own chains is a prisoner after all, if another of its colour follows at once.
void Candidates::find_first_prisoners() {
    PerColour<Seconds> next_fill{never, never};
    for (std::size_t i = all_.size(); i-- > 0;) {
        Candidate& candidate = all_[i];
        const Stay& stay = stays_.all()[candidate.stay];
        const Window came = candidate.play.when;
        if (!stay.is_firm()) continue;
        if (!candidate.fills_territory && next_fill[stay.colour] - came.by < brisk) {
            const auto is_own = [&](Point next) { return candidate.backdrop.surely[stay.colour].has(next); };
            candidate.fills_territory = std::ranges::all_of(Neighbours(stay.point, stays_.size()), is_own);
        }
        if (candidate.fills_territory) next_fill[stay.colour] = came.by;
    }
}

/// A stone in its own territory is more likely a prisoner if any stone follows it at once, or it follows another such.
void Candidates::charge_fills() {
    Seconds last_fill = long_ago;
    for (Candidate& candidate : all_) {
        if (!candidate.fills_territory) continue;
        const Window came = candidate.play.when;
        const bool is_brisk = stays_.arrivals(came.after, came.by + brisk) > 1 || came.by - last_fill < brisk;
        candidate.cost += is_brisk ? weight::fills_briskly : weight::fills;
        if (!candidate.is_brief && candidate.play.confidence >= clear_from) last_fill = came.by;
    }
}

}  // namespace kiroku
