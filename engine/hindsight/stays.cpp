#include "engine/hindsight/stays.hpp"

#include "engine/tracking/cost_model.hpp"

namespace kiroku {
namespace {

constexpr std::array<Stone, 3> contents{std::nullopt, Colour::black, Colour::white};

/// A still board is read once and shown many times, so a long spell is little more evidence than a short one.
double weight_of(const Spell& spell) {
    constexpr float enough_frames = 8;
    return std::min(spell.frames, enough_frames);
}

/// What it takes to believe that a point held `truth` throughout a spell. An unsure stone may be of either colour.
double cost_of_misreading(const Spell& spell, Stone truth) {
    if (spell.stone == truth) return 0;
    if (!spell.stone || !truth) return weight_of(spell) * credence(spell.confidence);
    return weight_of(spell) * std::clamp(4 * (spell.confidence - 0.72), 0.01, 1.0);
}

/// One frame between two hands is enough for a stone, where it takes three in plain view.
double cost_of_change(Stone from, Stone to, const Spell& spell) {
    if (from == to) return 0;
    return (spell.follows_cover ? 0.4 : 1.3) * (from && to ? 2 : 1);
}

/// What the point most likely held in each spell, by Viterbi's algorithm.
std::vector<Stone> likeliest_contents(const std::vector<Spell>& spells) {
    std::vector<std::array<std::uint8_t, 3>> came_from(spells.size());
    std::array<double, 3> cheapest{};
    for (std::size_t i = 0; i < spells.size(); ++i) {
        const std::array<double, 3> before = cheapest;
        for (std::size_t to = 0; to < contents.size(); ++to) {
            const auto by_way_of = [&](std::uint8_t from) {
                return before.at(from) + cost_of_change(contents.at(from), contents.at(to), spells[i]);
            };
            const std::uint8_t from = came_from[i].at(to) =
                std::ranges::min(std::array<std::uint8_t, 3>{0, 1, 2}, {}, by_way_of);
            cheapest.at(to) = by_way_of(from) + cost_of_misreading(spells[i], contents.at(to));
        }
    }
    std::vector<Stone> truths(spells.size());
    auto state = static_cast<std::size_t>(std::ranges::min_element(cheapest) - cheapest.begin());
    for (std::size_t i = spells.size(); i-- > 0; state = came_from[i].at(state)) truths[i] = contents.at(state);
    return truths;
}

/// The stay that spans some of a point's spells.
Stay stay_over(const std::vector<Spell>& spells, std::size_t first, std::size_t end, Move stone) {
    constexpr float lasting_frames = 2.9F;
    const std::span<const Spell> own = std::span(spells).subspan(first, end - first);
    // A glimpse just before a hand came is more likely of the hand, or of nothing, than of the stone that it left.
    const bool starts_early = own.size() > 1 && !own[0].follows_cover && own[0].frames < 1.5F && own[1].follows_cover;
    const Spell& arrival = own[starts_early ? 1 : 0];
    double frames = 0;
    double agreement = 0;
    for (const Spell& spell : own) {
        frames += spell.frames;
        agreement += spell.frames * (spell.stone == stone.colour ? spell.confidence : 1 - spell.confidence);
    }
    // Where the reader was unsure that the point was empty, the stone may have been there already.
    std::size_t clear = first;
    while (clear > 0 && !spells[clear - 1].stone && spells[clear - 1].confidence < clear_from) --clear;
    if (clear == 0) clear = first;
    return {stone.point.value_or(Point()),
            stone.colour,
            {clear > 0 ? spells[clear - 1].last : long_ago, arrival.first},
            {own.back().last, end < spells.size() ? spells[end].first : never},
            static_cast<float>(agreement / frames),
            frames < lasting_frames,
            arrival.follows_cover ||
                (first > 0 && spells[first - 1].follows_cover && spells[first - 1].frames < lasting_frames)};
}

std::vector<Stay> stays_on(Point point, const std::vector<Spell>& spells) {
    const std::vector<Stone> truths = likeliest_contents(spells);
    std::vector<Stay> stays;
    for (std::size_t first = 0, end = 0; first < spells.size(); first = end) {
        while (end < spells.size() && truths[end] == truths[first]) ++end;
        if (const Stone stone = truths[first]) stays.push_back(stay_over(spells, first, end, {*stone, point}));
    }
    return stays;
}

}  // namespace

Stays::Stays(const Timeline& timeline) : on_point_(timeline.size()) {
    for (const Point point : on_point_.points()) {
        on_point_[point] = stays_on(point, timeline[point]);
        std::ranges::copy(on_point_[point], std::back_inserter(all_));
        if (!timeline[point].empty()) last_seen_ = std::max(last_seen_, timeline[point].back().last);
    }
    std::ranges::stable_sort(all_, {}, [](const Stay& stay) { return stay.came.by; });
    for (const Stay& stay : all_) {
        if (stay.is_firm()) arrivals_.push_back(stay.came.by);
    }
}

const Stay* Stays::latest(Point point, Colour colour, Seconds time) const {
    const Stay* found = nullptr;
    for (const Stay& stay : on(point)) {
        if (stay.colour == colour && stay.came.after < time) found = &stay;
    }
    return found;
}

Window Stays::departure(Point point, Colour colour, Seconds time) const {
    const Stay* stay = latest(point, colour, time);
    return stay != nullptr ? stay->left : Window();
}

std::span<const Stay> Stays::begun(Seconds after, Seconds by) const {
    const auto so_far = [&](Seconds time) {
        return std::ranges::upper_bound(all_, time, {}, [](const Stay& stay) { return stay.came.by; });
    };
    return {so_far(after), so_far(std::max(after, by))};
}

int Stays::arrivals(Seconds after, Seconds by) const {
    const auto so_far = [&](Seconds time) { return std::ranges::upper_bound(arrivals_, time) - arrivals_.begin(); };
    return static_cast<int>(std::max<std::ptrdiff_t>(so_far(by) - so_far(after), 0));
}

}  // namespace kiroku
