#include "engine/hindsight/ending.hpp"

#include <cassert>
#include <set>

#include "engine/hindsight/stopping.hpp"
#include "engine/hindsight/weights.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

struct Ending {
    const Account* account;
    Seconds time;
    double cost;  ///< With the moves' rewards, and all that followed.

    [[nodiscard]] const Line& line() const { return account->line(); }
};

int moves_lost(const Ending& earlier, const Ending& later) {
    return static_cast<int>(lost_plays(earlier.line(), later.line()).size());
}

/// The plays that a later line lacks, or has only from when they were played again.
std::vector<Play> taken_back(const Ending& earlier, const Ending& later) {
    std::vector<Play> plays = earlier.line().plays();
    for (const Play& kept : later.line().plays()) {
        std::erase_if(plays, [&](const Play& play) { return play.move == kept.move && play.when.by == kept.when.by; });
    }
    return plays;
}

/// Stones that came together, as when the board is jolted, are one step.
bool goes_far_back(const Ending& earlier, const Ending& later) {
    std::set<Seconds> steps;
    for (const Play& play : taken_back(earlier, later)) steps.insert(play.when.by);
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
        const auto lost = static_cast<int>(taken_back(best, other).size());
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
    const CostOfStopping stopping(stays, candidates);
    std::vector<Ending> endings;
    for (const Account& account : accounts) {
        const Line& line = account.line();
        endings.push_back(
            {&account, newest_play(line), account.cost() - weight::move * line.size() + stopping.after(line)});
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
