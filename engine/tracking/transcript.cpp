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
    // One stone that White has answered is a move, whatever handicap is entered.
    const bool is_answered_alone = line.size() > count && line.setup().stone_count() == 0;
    return count > 1 || (expected && !is_answered_alone) ? count : 0;
}

/// Whether another stone of its colour came into view with this one, so that the two could be swapped.
bool came_with_another(const std::vector<Play>& plays, int index) {
    constexpr int reach = 12;

    const Play& play = plays[index];
    for (int i = std::max(index - reach, 0); i < std::min(index + reach, static_cast<int>(plays.size())); ++i) {
        const Play& other = plays[i];
        if (i == index || other.vouched || other.move.colour != play.move.colour) continue;
        if (other.when.overlaps(play.when) && other.when.came_with(play.when)) return true;
    }
    return false;
}

bool follows_inferred_pass(const Line::Step& step) {
    return step.repeat == Line::Repeat::pass || step.repeat == Line::Repeat::neutral;
}

Record main_line(const Line& line, const Terms& terms) {
    const int first = handicap_plays(line, terms);
    Record record{.terms = terms, .setup = line.before(first).board()};
    const std::vector<Play> plays = line.plays(first);
    for (int i = first; i < line.size(); ++i) {
        const Line::Step& step = line[i];
        const Play& play = step.play;
        if (follows_inferred_pass(step)) {
            record.entries.push_back(
                {.move = Move::pass(opponent(play.move.colour)), .remarks = {.inferred = true}, .id = play.id});
        }
        record.entries.push_back(
            {play.move,
             {.order_guessed = !play.vouched && (play.guessed || came_with_another(plays, i - first)),
              .doubtful = play.confidence < clear_from && !play.vouched,
              .moved = play.moved,
              .disputed = play.disputed && !play.vouched,
              .let_stand = step.breach},
             play.vouched,
             std::nullopt,
             play.id,
             play.when,
             play.confidence});
    }
    return record;
}

/// The handicap that the set-up shows, or else the one that was agreed.
int handicap_of(const Record& record, bool placed_in_view) {
    const auto count = static_cast<int>(record.setup.stones(Colour::black).size());
    const int agreed = record.terms.handicap;
    const bool started = !record.entries.empty();
    if (count != record.setup.stone_count() || (!started && count < agreed)) return agreed;
    if (started && record.entries[0].move.colour == Colour::black) return std::min(agreed, 1);

    const bool on_stars = black_is_on_handicap_points(record.setup);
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

std::vector<Play> plays_of(const std::vector<Entry>& entries) {
    const std::vector<Entry> played = without_inferred(entries);
    std::vector<Play> plays;
    plays.reserve(played.size());
    for (const Entry& entry : played) {
        plays.push_back({entry.move, entry.when, entry.confidence, entry.vouched, entry.remarks.moved, false, entry.id,
                         entry.remarks.disputed});
    }
    for (int i = 0; i < std::ssize(plays); ++i) {
        plays[i].guessed = played[i].remarks.order_guessed && !came_with_another(plays, i);
    }
    return plays;
}

Line line_of(const Record& record) {
    return Line(record.terms.rules, record.setup).spliced(0, 0, plays_of(record.entries));
}

std::vector<int> play_indices(const Line& line, const Terms& terms) {
    std::vector<int> indices;
    for (int i = handicap_plays(line, terms); i < line.size(); ++i) {
        indices.insert(indices.end(), follows_inferred_pass(line[i]) ? 2 : 1, i);
    }
    return indices;
}

}  // namespace kiroku
