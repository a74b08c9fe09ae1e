#include "engine/referee/prompter.hpp"

#include "engine/board/chain.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

using Kind = Prompt::Kind;

constexpr Seconds captives_linger{6};

/// How long the board must be still before a prompt shows.
Seconds grace(const Prompt& prompt) {
    constexpr std::size_t a_few = 4;
    const Kind kind = prompt.kind;
    if (kind == Kind::illegal) return Seconds(0.8);
    if (kind == Kind::restore) {
        return Seconds(prompt.points.size() <= a_few ? 1.5 : 6);  // Many may be a board being cleared.
    }
    return kind == Kind::straighten ? Seconds(3) : Seconds(0);
}

/// Before both have played, stones on the board may be lots or a lesson.
bool is_under_way(const Line& line) {
    const bool both_played = line.size() >= 2 && line[line.size() - 1].repeat != Line::Repeat::handicap;
    return (both_played && !looks_like_lots(line)) || !line.setup().stones(Colour::white).empty();
}

/// Whether an empty point has been out of sight since before `time`.
bool could_hide_a_move(const Clues& clues, Seconds time) {
    return !clues.where([&](const Clue& clue) { return !clue.stone && clue.last_seen < time; }).empty();
}

/// Whether a move outside the picture could explain a difference: a new stone may answer it, and a missing one may
/// have been captured by it.
bool could_follow_unseen_move(const Board& recorded, Point point, const Points& unseen) {
    if (unseen.empty()) return false;
    if (!recorded[point]) return true;
    const Points liberties = chain_at(recorded, point).liberties;
    return std::ranges::find_first_of(liberties, unseen) != liberties.end();
}

/// Everything that applies, the most pressing first.
std::vector<Prompt> candidates(const Comparison& board, const Points& unseen) {
    std::vector<Prompt> prompts;
    const auto add = [&](Prompt prompt) {
        std::ranges::sort(prompt.points);
        if (!prompt.points.empty()) prompts.push_back(std::move(prompt));
    };
    const Line& line = board.line;
    const Clues& clues = board.clues;
    const bool alarms = board.raises_alarms;
    if (const auto& attempt = board.attempt) {
        const auto [colour, point] = attempt->play.move;
        const bool may_be_legal =
            attempt->reason == Violation::turn ? could_hide_a_move(clues, attempt->play.when.by) : !unseen.empty();
        if (alarms && !may_be_legal && point && clues[*point].confidence >= clear_from) {
            add({Kind::illegal, {*point}, attempt->reason, colour});
        }
    }

    Points misplaced = board.differences.unexplained();
    std::erase_if(misplaced, [&](Point point) {
        return clues[point].standing != Standing::disowned &&
               (!alarms || could_follow_unseen_move(line.position().board(), point, unseen) ||
                clues[point].confidence < clear_from);
    });
    add({Kind::restore, misplaced});

    // What an illegal stone would capture is not to be taken off.
    Points captives = board.differences.captives;
    std::erase_if(captives, [&](Point point) { return line.position().board()[point] || !line.find_capture(point); });
    if (!captives.empty()) {
        const Stone first = clues[captives[0]].stone;
        const bool one_colour = std::ranges::all_of(captives, [&](Point point) { return clues[point].stone == first; });
        add({Kind::remove, captives, {}, one_colour ? first : std::nullopt});
    }

    const auto last = line.position().last_move().value_or(Move()).point;
    if (last && clues[*last].askew) add({Kind::straighten, {*last}});
    if (last && line[line.size() - 1].repeat == Line::Repeat::neutral &&
        line.position().rules().scoring == Scoring::area) {
        add({Kind::neutral, {*last}});
    }
    if (last && is_void(line.position())) add({Kind::cycle, {*last}});
    return prompts;
}

}  // namespace

bool Prompter::is_due(const Prompt& prompt, const Witness& witness, Seconds now) const {
    constexpr Seconds longest_wait_for_hands{2};
    const bool continues =
        prompt.kind == shown_.kind && std::ranges::find_first_of(prompt.points, shown_.points) != prompt.points.end();
    const Seconds still_since = std::min(witness.last_motion(), witness.last_change() + longest_wait_for_hands);
    return continues || cadence_ == Cadence::snapshots || now - still_since >= grace(prompt);
}

void Prompter::update(const GameTracker& tracker, const Witness& witness, Seconds now) {
    if (tracker.stopped() || tracker.is_in_review()) return show_first_due({}, witness, now);
    update({tracker.line(), tracker.clues(witness), tracker.differences(), tracker.attempt(),
            is_under_way(tracker.intact()), tracker.is_in_play()},
           witness, now);
}

void Prompter::update(const Comparison& board, const Witness& witness, Seconds now) {
    show_first_due(candidates(board, witness.out_of_view().points), witness, now);
    if (shown_.kind == Kind::restore && !board.is_in_play) sounds_ = false;
}

void Prompter::show_first_due(const std::vector<Prompt>& prompts, const Witness& witness, Seconds now) {
    const auto due = std::ranges::find_if(prompts, [&](const Prompt& prompt) { return is_due(prompt, witness, now); });
    const Prompt next = due != prompts.end() ? *due : Prompt();
    if (next.kind != shown_.kind) shown_since_ = now;
    shown_ = next;
    sounds_ = next.kind == Kind::illegal || next.kind == Kind::restore ||
              (next.kind == Kind::remove && now - shown_since_ >= captives_linger);
}

}  // namespace kiroku
