#include "engine/tracking/game_tracker.hpp"

#include <cassert>

#include "engine/tracking/explain.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

constexpr std::size_t disorder_from = 5;  ///< Unexplained points.
constexpr std::size_t order_up_to = 2;
constexpr int moves_to_tolerate = 3;  ///< After so many, a difference no longer holds the intact line back.
constexpr int moves_to_overlook = 10;
constexpr Seconds fleeting{2};
constexpr Seconds left_in_peace{4};

}  // namespace

GameTracker::GameTracker(const Line& start, std::vector<Line> variations, PlayId last_play, std::optional<Marks> marks)
    : working_(start),
      intact_(start),
      variations_(std::move(variations)),
      marks_(marks ? std::move(*marks) : Marks(start.setup().size())),
      last_play_(last_play) {}

bool GameTracker::was_in_review() const {
    const auto* disorder = std::get_if<InDisorder>(&state_);
    return disorder != nullptr ? disorder->was_in_review : std::holds_alternative<InReview>(state_);
}

bool GameTracker::is_at_rest() const {
    return is_in_disorder() || (!attempt_ && differences_.lifted_early.empty() && differences_.unexplained().empty());
}

bool GameTracker::update(const Witness& witness, const Outlook& outlook, Seconds now) {
    // A bunch of stones that has been left in peace was moves after all.
    const Seconds newest = newest_play(working_);
    if (is_in_play() && is_at_rest() && newest > newest_play(intact_) && now - newest >= left_in_peace &&
        ends_regularly(working_, moves_to_tolerate)) {
        adopt(working_);
    }

    const CostModel::Options options{.expects_capture = now - witness.last_change() < capture_follows_within};
    const CostModel costs(clues(witness), options);
    const Explanation best = outlook.is_just_corrected ? costs.weigh(working_) : explain({working_, intact_}, costs);
    const Points unexplained = best.differences.unexplained();
    const std::size_t clearly =
        clearly_seen(unexplained, costs.clues()).size() + new_irregularities(intact_, best.line);
    const bool too_many = clearly >= disorder_from || unexplained.size() >= 2 * disorder_from ||
                          (is_in_disorder() && clearly > order_up_to);
    if (!too_many && outlook.is_unknown && could_be_counting(intact_, best)) return false;
    if (too_many || (outlook.final_count && is_counting(intact_, best, *outlook.final_count))) {
        ride_out_disorder(witness, options, now);
        return true;
    }
    follow(best, costs, now);
    for (const Point point : unexplained) {
        if (costs.age(point) >= moves_to_overlook) mark({point}, Standing::overlooked, witness);
    }
    return true;
}

void GameTracker::follow(const Explanation& best, const CostModel& costs, Seconds now) {
    working_ = identified(best.accepted());
    differences_ = best.differences;
    attempt_ = best.attempt;

    const auto lost = std::ssize(lost_plays(intact_, working_));
    const bool played_on = working_.size() >= intact_.size() + moves_to_resume;
    const bool is_review = !played_on && (lost > deepest_take_back || (was_in_review() && lost > 0));
    state_ = is_review ? decltype(state_)(InReview()) : InPlay();
    if (played_on && hold_ == Hold::paused) hold_ = Hold::none;

    const bool in_order =
        std::ranges::all_of(clearly_seen(differences_.unexplained(), costs.clues()), [&](Point point) {
            return costs.age(point) >= moves_to_tolerate && ends_regularly(working_, moves_to_tolerate);
        });
    if (in_order) secure_working(now);
}

/// Keeps what the working line has gained, now that the board agrees with it.
void GameTracker::secure_working(Seconds now) {
    const auto is_newer = [&](const Line& line) { return newest_play(line) > newest_play(intact_); };
    if (is_in_review()) {
        if (is_newer(working_)) keep_variation(working_);
        return;
    }
    if (is_newer(working_)) {
        if (const Line sure = without_loose_end(working_); is_newer(sure)) adopt(sure);
        return;
    }
    const std::vector<Play> lost = lost_plays(intact_, working_);
    const bool never_rested =
        lost.size() == 1 && lost[0].when.by == newest_play(intact_) && now - lost[0].when.by < fleeting;
    if ((lost.empty() && differences_.lifted_early.empty()) || never_rested) intact_ = working_;
}

/// Sets aside every stone that is out of place, and watches whether play goes on regardless.
void GameTracker::ride_out_disorder(const Witness& witness, CostModel::Options options, Seconds now) {
    const Clues seen = clues(witness);
    differences_ = CostModel(seen, options).weigh(intact_).differences;
    const Points displaced = differences_.unexplained();

    attempt_.reset();
    if (const auto* disorder = std::get_if<InDisorder>(&state_)) {
        Marks calm = marks_;
        for (const Point point : displaced) {
            if (seen[point].since.by <= disorder->disturbed_at) {
                calm.set({point}, Standing::overlooked, witness.facts());
            }
        }
        const CostModel costs(calm.applied_to(witness.facts()), options);
        const Explanation best = explain({working_}, costs);
        const bool is_play = !best.attempt && clearly_seen(best.differences.unexplained(), costs.clues()).empty() &&
                             best.line.shared_with(intact_) == intact_.size();
        if (is_play) working_ = identified(best.line);
        if (is_play && working_.size() >= intact_.size() + moves_to_resume && !stopped()) {
            marks_ = calm;
            follow(best, costs, now);
        }
        if (is_play) return;
    } else {
        fall_back();
        Window began{now, now};
        for (const Point point : displaced) {
            began = std::ranges::min(began, seen[point].since, {}, &Window::by);
        }
        intact_ = without_counting(intact_, began);
    }
    working_ = intact_;
    state_ = InDisorder{now, was_in_review()};
}

/// Goes back to the intact line. A run of proper moves beyond it is kept as a variation.
void GameTracker::fall_back() {
    if (lost_plays(working_, intact_).size() > order_up_to && ends_regularly(working_, moves_to_tolerate)) {
        keep_variation(working_);
    }
    working_ = intact_;
}

void GameTracker::adopt(const Line& line) {
    if (is_take_back(intact_, line)) keep_variation(intact_);
    intact_ = line;
}

void GameTracker::keep_variation(const Line& line) {
    std::erase_if(variations_, [&](const Line& kept) { return kept.shared_with(line) == kept.size(); });
    const bool known =
        std::ranges::any_of(variations_, [&](const Line& kept) { return kept.shared_with(line) == line.size(); });
    if (known) return;
    if (std::ssize(variations_) < most_variations) return variations_.push_back(line);
    has_dropped_a_variation_ = true;
}

/// Gives each new play an id. A stone that has only been given another place in the order has its own back.
Line GameTracker::identified(const Line& line) {
    int first = 0;
    for (; first < line.size() && line[first].play.id != PlayId(); ++first) {
        last_play_ = std::max(last_play_, line[first].play.id);
    }
    if (first == line.size()) return line;

    // Old plays are looked for only past the moves that they share with this line.
    std::vector<Play> spare = working_.plays(std::min(first, working_.shared_with(line)));
    std::ranges::copy(intact_.plays(std::min(first, intact_.shared_with(line))), std::back_inserter(spare));
    const std::vector<Play> all = line.plays();
    std::erase_if(spare, [&](const Play& old) { return std::ranges::count(all, old.id, &Play::id) > 0; });
    std::vector<Play> plays = line.plays(first);
    for (const Play& play : plays) last_play_ = std::max(last_play_, play.id);
    for (Play& play : plays) {
        if (play.id != PlayId()) continue;
        const auto same = std::ranges::find_if(
            spare, [&](const Play& old) { return old.move == play.move && old.when == play.when; });
        play.id = same != spare.end() ? same->id : (last_play_ = following(last_play_));
        std::erase_if(spare, [&](const Play& old) { return old.id == play.id; });
    }
    return line.first(first).spliced(first, 0, plays);
}

void GameTracker::overrule(const Line& line) {
    assert(line.setup().size() == intact_.setup().size());
    if (is_in_play()) adopt(working_);
    working_ = identified(line);
    adopt(working_);
    state_ = InPlay();
    attempt_.reset();
}

void GameTracker::correct(const Line& line) {
    if (is_in_play()) adopt(working_);
    revise(line, variations_);
}

void GameTracker::revise(const Line& line, std::vector<Line> variations) {
    intact_ = working_ = identified(line);
    variations_ = std::move(variations);
    differences_ = {};
    attempt_.reset();
    state_ = InPlay();
}

void GameTracker::close() {
    if (is_in_play() && lost_plays(intact_, working_).empty() && differences_.unexplained().empty()) {
        intact_ = working_;
    }
    fall_back();
    differences_ = {};
    attempt_.reset();
    state_ = InPlay();
}

Points GameTracker::tried_since_stop() const {
    Points points;
    if (!stopped() || is_in_disorder() || working_.shared_with(intact_) < intact_.size()) return points;
    for (const Play& play : working_.plays(intact_.size())) {
        if (play.move.point) points.push_back(*play.move.point);
    }
    return points;
}

std::vector<Line> GameTracker::variations() const {
    std::vector<Line> lines = variations_;
    if (is_in_play() && is_take_back(intact_, working_)) lines.push_back(intact_);
    std::erase_if(lines, [&](const Line& other) { return other.shared_with(line()) == other.size(); });
    return lines;
}

}  // namespace kiroku
