#include "engine/hindsight/second_look.hpp"

#include "engine/hindsight/ending.hpp"
#include "engine/hindsight/hand_count.hpp"
#include "engine/hindsight/retrace.hpp"
#include "engine/hindsight/variations.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

/// Past this, the board has been played with for hours, and the referee's record stands.
constexpr std::size_t most_stays = 3000;

/// Whether the referee's play is the same stone, though perhaps with another colour, time or first point.
bool is_same_stone(const Play& old, const Play& play, const Stays& stays) {
    const auto [colour, point] = play.move;
    if (!point || old.move.point != point) return false;
    if (old.when.overlaps(play.when)) return true;
    return old.move.colour == colour &&
           (old.moved || stays.latest(*point, colour, old.when.by) == stays.latest(*point, colour, play.when.by));
}

/// Gives plays the ids that the referee had for them, and with those their pictures and their time on the clock.
Line with_old_ids(const Line& line, const GameEvidence& evidence, const Stays& stays) {
    const int settled = evidence.decisions.settled;
    std::vector<Play> spare = evidence.line.plays(settled);
    for (const Line& variation : evidence.variations) {
        std::ranges::copy(variation.plays(variation.shared_with(evidence.line)), std::back_inserter(spare));
    }
    std::vector<Play> plays = line.plays(settled);
    for (Play& play : plays) {
        const auto old =
            std::ranges::find_if(spare, [&](const Play& other) { return is_same_stone(other, play, stays); });
        if (old == spare.end()) continue;
        play.id = old->id;
        std::erase_if(spare, [&](const Play& other) { return other.id == play.id; });
    }
    return line.first(settled).spliced(settled, 0, plays);
}

/// A line, flagged where it parts from another.
Line disputed(const Line& line, const Line& other) {
    if (line.size() == 0) return line;
    const int index = std::min(line.shared_with(other), line.size() - 1);
    Play play = line[index].play;
    play.disputed = true;
    return line.spliced(index, 1, {play});
}

void keep_undecided(Candidates& candidates, const GameEvidence& evidence, const Stays& stays) {
    const Decisions& decisions = evidence.decisions;
    const std::vector<Play> later = evidence.line.plays(decisions.settled);
    candidates.keep([&](const Candidate& candidate) {
        const Play& play = candidate.play;
        const auto is_its_stone = [&](const Play& recorded) {
            return recorded.move == play.move && stays.all()[candidate.stay].left.by > recorded.when.by;
        };
        const bool is_new = play.when.by > decisions.settled_at || std::ranges::any_of(later, is_its_stone);
        return is_new && play.when.after < decisions.stopped_at;
    });
}

/// The dead stones at the end of a line. Captives that were left lying are among them: it may have been a prisoner,
/// and not a move, that took their last liberty.
StoneSets dead_stones(const Line& line, const LifeAndDeath& study, const Stays& stays) {
    const Seconds end = newest_play(line);
    StoneSets dead;
    for (const Point point : study.dead) dead[study.board[point].value_or(Colour::black)].set(point);
    for (const Stay& stay : stays.all()) {
        const bool lies_on = stay.came.by < end && stay.left.after > end + brisk;
        if (lies_on && !line.position().board()[stay.point] && line.find_capture(stay.point)) {
            dead[stay.colour].set(stay.point);
        }
    }
    return dead;
}

/// Without last stones that came out of turn, as prisoners do.
Line in_turn(const Line& line) {
    int size = line.size();
    while (size > 0 && line[size - 1].repeat != Line::Repeat::none) --size;
    return line.first(size);
}

Line likeliest_line(const GameEvidence& evidence, const Stays& stays, const Candidates& candidates) {
    const Line& old = evidence.line;
    const std::vector<Account> accounts = retrace(evidence, stays, candidates);
    if (accounts.empty()) return old;
    const Line line = with_old_ids(choose_ending(accounts, stays, candidates).flagged(), evidence, stays);
    const bool counts_alike =
        line.position().board() == old.position().board() && line.position().prisoners() == old.position().prisoners();
    return evidence.decisions.count_stands && !counts_alike ? disputed(line, old) : line;
}

}  // namespace

SecondLook look_again(const std::shared_ptr<const GameEvidence>& evidence) {
    const Decisions& decisions = evidence->decisions;
    SecondLook look{evidence, evidence->line, evidence->variations,
                    study_life_and_death(in_turn(evidence->line).position().board())};
    const auto believe = [&](const Line& line) {
        look.line = line;
        if (look.study.board != line.position().board()) look.study = study_life_and_death(line.position().board());
    };
    const Stays stays(evidence->timeline);
    if (evidence->timeline.is_full() || stays.all().size() > most_stays) {
        believe(evidence->line);
        return look;
    }

    Candidates candidates(stays, dead_stones(evidence->line, look.study, stays));
    keep_undecided(candidates, *evidence, stays);
    believe(likeliest_line(*evidence, stays, candidates));
    if (decisions.stopped_at == never) {
        believe(without_tries(look.line, decisions.settled, look.study.dead, stays, candidates));
    }

    const Seconds end = newest_play(look.line);
    const bool is_filled = candidates.fills_since(end).size() >= 2;
    const auto is_countable = [&] { return look.study.completeness >= Completeness::countable; };
    if (const auto dead = dead_as_lifted(look.study, end, stays); dead && (is_filled || is_countable())) {
        look.study = study_life_and_death(look.study.board, *dead);
    }
    look.was_counted = is_filled && is_countable();
    look.variations = played_variations(*evidence, look.line, stays, candidates);
    return look;
}

}  // namespace kiroku
