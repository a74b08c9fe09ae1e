#include "engine/hindsight/ending.hpp"

#include <cassert>
#include <set>

#include "engine/hindsight/weights.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

/// So many stones put down after the end are a count.
constexpr int stones_of_a_count = 3;

/// Whether a stone was put back before more than one other had come.
bool is_put_back(const Stay& stay, const Stays& stays) {
    return std::ranges::any_of(stays.on(stay.point), [&](const Stay& later) {
        return later.is_firm() && later.colour == stay.colour && later.came.by > stay.left.by &&
               stays.arrivals(stay.left.by, later.came.after) <= 1;
    });
}

/// When the first stone of a line's last position was lifted for good, after its last move.
Seconds first_lift(const Line& line, const Stays& stays) {
    const Board& board = line.position().board();
    const Seconds end = newest_play(line);
    Seconds first = never;
    for (const Stay& stay : stays.all()) {
        if (stay.came.by > end) break;
        if (stay.is_firm() && stay.left.by >= end && stay.left.by != never && board[stay.point] == stay.colour &&
            !is_put_back(stay, stays)) {
            first = std::min(first, stay.left.after);
        }
    }
    return first;
}

bool came_alone(Window came, const Stays& stays) {
    constexpr Seconds same_hand{0.5};
    return stays.arrivals(std::min(came.after, came.by - same_hand), came.by + same_hand) == 1;
}

/// Stones that were put down one by one after the end, outside territory, and left there are neither a count nor a
/// review.
int stones_left_over(const Line& line, const Stays& stays, const Candidates& candidates) {
    const Seconds end = newest_play(line);
    const std::vector<Seconds> fills = candidates.fills_since(end);
    const Seconds counting = std::ssize(fills) < stones_of_a_count ? never : fills[stones_of_a_count - 1];
    const Seconds disturbed = std::min(first_lift(line, stays), counting);
    return static_cast<int>(std::ranges::count_if(candidates.all(), [&](const Candidate& candidate) {
        const Stay& stay = stays.all()[candidate.stay];
        const bool was_left =
            disturbed == never ? stay.left.by == never : stay.left.by > disturbed && came_alone(stay.came, stays);
        return stay.came.by >= end && stay.came.by <= disturbed && was_left && stay.is_firm() &&
               candidate.play.move.colour == stay.colour && candidate.play.when == stay.came &&
               !candidate.fills_territory && !line.position().board()[stay.point];
    }));
}

/// When a line's last move was complete, with its captives lifted.
Seconds end_of_last_move(const Line& line, const Stays& stays) {
    const Seconds played = newest_play(line);
    const Colour captor = line.position().last_move().value_or(Move()).colour;
    Seconds end = played;
    for (const Point captive : line.position().last_captures().taken) {
        const Seconds lifted = stays.departure(captive, opponent(captor), played).by;
        if (lifted < played + brisk) end = std::max(end, lifted);
    }
    return end;
}

/// Players stop to agree that a game is over, so a stone that others follow at once is more likely a prisoner, above
/// all if it came in a handful.
double cost_of_haste(const Line& line, const Stays& stays) {
    const Seconds end = newest_play(line);
    if (stays.arrivals(end, end_of_last_move(line, stays) + brisk) > 0) {
        return came_alone({end, end}, stays) ? weight::no_pause : weight::stone_left_over;
    }
    const Seconds last_hand = line.size() > 0 ? line[line.size() - 1].play.when.after : end;
    const auto is_under_way = [&](const Stay& stay) {
        const bool came_with_last = stay.came.by <= end && stay.left.by > end + brisk;
        const bool lingers = stay.came.after >= end && stay.came.after < end + brisk;
        return stay.is_firm() && !line.position().board()[stay.point] && (came_with_last || lingers);
    };
    const bool goes_on = std::ranges::any_of(stays.begun(last_hand, never), is_under_way);
    return goes_on || first_lift(line, stays) < end + brisk ? weight::no_pause : 0;
}

/// A count by territory brings every prisoner back to the board, which then holds every stone that was played.
class Census {
public:
    Census(const Stays& stays, const Candidates& candidates) : candidates_(candidates) {
        for (const Stay& arrival : stays.all()) {
            if (!arrival.is_firm()) continue;
            const Seconds time = arrival.came.by;
            PerColour<int>& count = most_since_.emplace_back(time, PerColour<int>()).second;
            for (const Stay& stay : stays.all()) count[stay.colour] += stay.surely_stands({time, time}) ? 1 : 0;
        }
        for (std::size_t i = most_since_.size(); i-- > 1;) {
            for (const Colour colour : both_colours) {
                int& most = most_since_[i - 1].second[colour];
                most = std::max(most, most_since_[i].second[colour]);
            }
        }
    }

    /// Whether the stones after a line's end are just those that it played.
    [[nodiscard]] bool adds_up(const Line& line) const {
        const Seconds end = newest_play(line);
        const Position& last = line.position();
        const auto since = std::ranges::lower_bound(most_since_, end, {}, &Count::first);
        if (last.rules().scoring == Scoring::area || since == most_since_.end()) return false;
        return !candidates_.fills_since(end).empty() && std::ranges::all_of(both_colours, [&](Colour colour) {
            return since->second[colour] ==
                   std::ssize(last.board().stones(colour)) + last.prisoners()[opponent(colour)];
        });
    }

private:
    using Count = std::pair<Seconds, PerColour<int>>;

    const Candidates& candidates_;
    std::vector<Count> most_since_;
};

struct Ending {
    const Account* account;
    Seconds time;
    double cost;  ///< With the moves' rewards, and all that followed.

    [[nodiscard]] const Line& line() const { return account->line(); }
};

int moves_lost(const Ending& earlier, const Ending& later) {
    return static_cast<int>(lost_plays(earlier.line(), later.line()).size());
}

/// Stones that came together, as when the board is jolted, are one step. A move that was played again was taken back.
bool goes_far_back(const Ending& earlier, const Ending& later) {
    std::set<Seconds> steps;
    for (const Play& play : earlier.line().plays()) steps.insert(play.when.by);
    for (const Play& play : later.line().plays()) steps.erase(play.when.by);
    return std::ssize(steps) > deepest_take_back;
}

/// The line that the players went far back from, if they did not then play on well past its length.
const Ending* reviewed_from(const Ending& best, const std::vector<Ending>& endings) {
    for (const Ending& other : endings) {
        if (other.cost >= best.cost + weight::move * moves_to_resume) break;
        if (other.time >= best.time || !goes_far_back(other, best)) continue;
        // Its last stone may be the one that made the way back seem so far.
        return &*std::ranges::find_if(endings, [&](const Ending& like) { return moves_lost(other, like) <= 1; });
    }
    return nullptr;
}

/// How many of a line's last stones left the board one by one, the newest first.
int steps_taken_back(const Line& line, const Stays& stays) {
    int steps = 0;
    Seconds last = newest_play(line);
    for (int i = line.size(); i-- > 0;) {
        const auto [colour, point] = line[i].play.move;
        if (!point || line.find(*point) != i || !line.position().board()[*point]) continue;
        const Window left = stays.departure(*point, colour, last);
        if (left.by == never || left.after < last) break;
        last = left.by;
        ++steps;
    }
    return steps;
}

bool is_later_rival(const Ending& other, const Ending& best) {
    return other.time > best.time && other.account->cost() < best.account->cost() + weight::move;
}

bool is_reviewed(const Ending& ending, const std::vector<Ending>& endings, const Stays& stays) {
    const auto is_try = [&](const Ending& later) {
        return is_later_rival(later, ending) && goes_far_back(ending, later);
    };
    return steps_taken_back(ending.line(), stays) > deepest_take_back || std::ranges::any_of(endings, is_try);
}

/// The line of at least `shortest` plays that the players ended on after a take-back.
const Ending* replayed_as(const Ending& best, const std::vector<Ending>& endings, int shortest) {
    const Ending* found = nullptr;
    double gain = weight::close_call;
    for (const Ending& other : endings) {
        if (!is_later_rival(other, best) || other.line().size() < shortest) continue;
        const int lost = moves_lost(best, other);
        const double ahead = best.cost + weight::move * lost - other.cost;
        if (lost == 0 || ahead <= gain) continue;
        found = &other;
        gain = ahead;
    }
    return found;
}

}  // namespace

Account choose_ending(const std::vector<Account>& accounts, const Stays& stays, const Candidates& candidates) {
    assert(!accounts.empty());
    const Census census(stays, candidates);
    std::vector<Ending> endings;
    for (const Account& account : accounts) {
        const Line& line = account.line();
        const double unfinished =
            std::max(weight::stone_left_over * stones_left_over(line, stays, candidates), cost_of_haste(line, stays));
        endings.push_back({&account, newest_play(line),
                           account.cost() - weight::move * line.size() + unfinished +
                               (census.adds_up(line) ? 0 : weight::stones_do_not_add_up)});
    }
    std::ranges::stable_sort(endings, {}, &Ending::cost);

    const Ending& cheapest = endings.front();
    const Ending* other = reviewed_from(cheapest, endings);
    // If a review follows a take-back, a shorter line was probably only its start.
    const int shortest = is_reviewed(cheapest, endings, stays) ? cheapest.line().size() : 0;
    if (other == nullptr) other = replayed_as(cheapest, endings, shortest);
    const Ending& chosen = other != nullptr ? *other : cheapest;
    Account account = *chosen.account;
    if (const Ending* replay = replayed_as(chosen, endings, chosen.line().size() - 2)) account.doubt(replay->line());
    for (const Ending& rival : endings) {
        const bool is_put_right = rival.time < chosen.time && moves_lost(rival, chosen) == 1 &&
                                  rival.line().shared_with(chosen.line()) == rival.line().size() - 1;
        if (rival.cost >= cheapest.cost + weight::close_call) break;
        if (!is_put_right) account.doubt(rival.line());
    }
    return account;
}

Line without_tries(const Line& line, int settled, const Points& dead, const Stays& stays,
                   const Candidates& candidates) {
    constexpr int most_tries = 12;
    constexpr Seconds at_rest{1.5};
    const Seconds end = newest_play(line);
    int kept = line.size();
    Seconds lifted = end;
    bool lifts_living = false;
    for (int i = line.size() - 1; i >= std::max(settled, line.size() - most_tries) && line[i].play.move.point; --i) {
        const auto [colour, point] = line[i].play.move;
        if (line.position().board()[*point] == colour) {
            lifted = std::max(lifted, stays.departure(*point, colour, end + at_rest).by);
            lifts_living = lifts_living || !contains(dead, *point);
        }
        if (lifted == never || line.before(i).board().stone_count() == 0) break;
        const StoneSets before = sets_of(line.before(i).board());
        const auto was_so = [&](Window during) {
            const Backdrop backdrop = candidates.backdrop(during);
            return backdrop.contradicts(before).count() == 0;
        };
        const bool stays_so = line.size() - i <= deepest_take_back && stays.arrivals(lifted, never) == 0 &&
                              was_so({stays.last_seen(), stays.last_seen()});
        const std::vector<Seconds> fills = candidates.fills_since(lifted);
        const auto lasts_until = [&](Seconds time) {
            const Board& board = line.before(i).board();
            const Points gone = candidates.backdrop({time - at_rest, time}).contradicts(before).on(board);
            return std::ranges::all_of(gone, [&](Point stone) { return !board[stone] || contains(dead, stone); });
        };
        const bool is_counted_so = std::ssize(fills) >= stones_of_a_count && i < line.size() - 1 &&
                                   was_so({lifted + at_rest, lifted + at_rest}) &&
                                   lasts_until(fills[stones_of_a_count - 1]);
        if (lifts_living && (stays_so || is_counted_so)) kept = i;
    }
    return line.first(kept);
}

}  // namespace kiroku
