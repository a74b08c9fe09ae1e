#include "engine/hindsight/timeline.hpp"

#include <cassert>

namespace kiroku {
namespace {

/// A game of 300 moves has about 25,000.
constexpr int most_spells = 400'000;

constexpr Seconds frame{0.1};
constexpr float frames_a_snapshot = 5;

/// Pictures that are further apart than this leave time for a hand to come and go.
constexpr Seconds blink{0.35};

}  // namespace

Timeline::Timeline(const Facts& facts, Cadence cadence) : cadence_(cadence), spells_(facts.size()) {
    for (const Point point : facts.points()) {
        const Fact& fact = facts[point];
        if (!fact.is_known) continue;
        if (fact.stone && fact.since.after != long_ago) {
            spells_[point].push_back({{}, long_ago, fact.since.after, frames_a_snapshot});
        }
        spells_[point].push_back({fact.stone, fact.since.by, fact.last_seen, frames_a_snapshot, fact.confidence, true});
        last_look_ = std::max(last_look_, fact.last_seen);
    }
}

void Timeline::observe(const Sighting& sighting, Seconds now) {
    assert(sighting.size() == size());
    if (is_full()) return;
    const bool is_snapshot = cadence_ == Cadence::snapshots;
    const float frames =
        is_snapshot ? frames_a_snapshot : static_cast<float>(std::min(now - last_look_, blink) / frame);
    const bool blinked = is_snapshot || now - last_look_ > blink;
    for (const Point point : sighting.points()) {
        const Glimpse& glimpse = sighting[point];
        if (glimpse.hidden) continue;
        std::vector<Spell>& spells = spells_[point];
        const bool was_covered = spells.empty() || spells.back().last < last_look_;
        if (was_covered || spells.back().stone != glimpse.stone ||
            (spells.back().confidence >= clear_from) != (glimpse.confidence >= clear_from)) {
            spells.push_back({glimpse.stone, now, now, frames, glimpse.confidence, was_covered || blinked});
            ++count_;
            continue;
        }
        Spell& spell = spells.back();
        spell.last = now;
        spell.frames += frames;
        spell.confidence += (glimpse.confidence - spell.confidence) * frames / spell.frames;
    }
    last_look_ = now;
}

void Timeline::forget_absence(const Board& stones, Seconds since) {
    for (const Point point : stones.points()) {
        if (!stones[point]) continue;
        std::erase_if(spells_[point], [&](const Spell& spell) { return !spell.stone && spell.last >= since; });
    }
}

bool Timeline::is_full() const {
    return count_ >= most_spells;
}

std::optional<Window> Timeline::longest_cover(Point point, Window window) const {
    const std::vector<Spell>& spells = spells_[point];
    std::optional<Window> longest;
    const auto first = std::ranges::upper_bound(spells, window.after, {}, &Spell::first) - spells.begin();
    for (auto i = std::max<std::size_t>(first, 1); i < spells.size() && spells[i - 1].last < window.by; ++i) {
        const Window gap{spells[i - 1].last, spells[i].first};
        if (!spells[i].follows_cover) continue;
        if (!longest || gap.by - gap.after > longest->by - longest->after) longest = gap;
    }
    return longest;
}

}  // namespace kiroku
