#include "engine/tracking/transcript.hpp"

#include "engine/rules/handicap.hpp"

namespace kiroku {
namespace {

/// How many of the first plays are handicap stones.
int handicap_plays(const Line& line, const Terms& terms) {
    if (line.size() == 0 || line[0].play.move.colour != Colour::black || !line[0].play.move.point) return 0;
    int count = 1;
    while (count < line.size() && line[count].repeat == Line::Repeat::handicap) ++count;
    const bool expected = terms.handicap >= 2 && line.setup().stone_count() < terms.handicap &&
                          line.setup().stones(Colour::white).empty();
    return count > 1 || expected ? count : 0;
}

/// Whether another stone of its colour came into view with this one, so that the two could be swapped.
bool order_is_guessed(const Line& line, int first, int index) {
    constexpr int reach = 12;

    const Play& play = line[index].play;
    for (int i = std::max(index - reach, first); i < std::min(index + reach, line.size()) && !play.vouched; ++i) {
        const Play& other = line[i].play;
        if (i == index || other.vouched || other.move.colour != play.move.colour) continue;
        if (other.when.overlaps(play.when) && other.when.came_with(play.when)) return true;
    }
    return play.guessed && !play.vouched;
}

bool follows_inferred_pass(const Line::Step& step) {
    return step.repeat == Line::Repeat::pass || step.repeat == Line::Repeat::neutral;
}

Record main_line(const Line& line, const Terms& terms) {
    const int first = handicap_plays(line, terms);
    Record record{.terms = terms, .setup = line.before(first).board()};
    for (int i = first; i < line.size(); ++i) {
        const Line::Step& step = line[i];
        const Play& play = step.play;
        if (follows_inferred_pass(step)) {
            record.entries.push_back({Move::pass(opponent(play.move.colour)), {.inferred = true}});
        }
        record.entries.push_back({play.move,
                                  {.order_guessed = order_is_guessed(line, first, i),
                                   .doubtful = play.confidence < clear_from && !play.vouched,
                                   .moved = play.moved,
                                   .let_stand = step.breach},
                                  play.vouched});
    }
    return record;
}

/// The handicap that the set-up shows, or else the one that was agreed.
int handicap_of(const Record& record, bool placed_in_view) {
    const Points stones = record.setup.stones(Colour::black);
    const auto count = static_cast<int>(stones.size());
    const int agreed = record.terms.handicap;
    const bool started = !record.entries.empty();
    if (count != record.setup.stone_count() || (!started && count < agreed)) return agreed;
    if (started && record.entries[0].move.colour == Colour::black) return std::min(agreed, 1);

    const Points stars = handicap_points(record.setup.size(), largest_handicap);
    const bool on_stars = std::ranges::all_of(stones, [&](Point stone) { return contains(stars, stone); });
    return count >= 2 && (placed_in_view || on_stars || agreed >= 2) ? count : std::min(agreed, 1);
}

}  // namespace

Record transcribe(const Line& line, const std::vector<Line>& variations, Terms terms) {
    Record record = main_line(line, terms);
    for (const Line& variation : variations) {
        const Record other = main_line(variation, terms);
        if (other.setup == record.setup) record.variations.push_back(other.moves());
    }
    terms.handicap = handicap_of(record, record.setup != line.setup());
    record.terms = std::move(terms);
    return record;
}

std::vector<int> play_indices(const Line& line, const Terms& terms) {
    std::vector<int> indices;
    for (int i = handicap_plays(line, terms); i < line.size(); ++i) {
        indices.insert(indices.end(), follows_inferred_pass(line[i]) ? 2 : 1, i);
    }
    return indices;
}

}  // namespace kiroku
