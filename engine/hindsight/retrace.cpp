#include "engine/hindsight/retrace.hpp"

#include <map>
#include <queue>
#include <set>

#include "engine/hindsight/weights.hpp"

namespace kiroku {
namespace {

constexpr std::size_t accounts_kept = 40;
constexpr std::size_t endings_a_length = 6;
constexpr double hopeless_lag = 26;

/// Once the best account has lost so much since its best moment, only a few are followed, in case play goes on.
constexpr double game_seems_over = 40;
constexpr std::size_t accounts_kept_after_the_end = 3;

/// An account that parted from a cheaper one so many plays ago will not catch up.
constexpr int longest_rivalry = 20;

/// The next few stones are always tried. Later ones are if the board had by then come back to the line, as after a
/// take-back or a review.
constexpr int nearest_tried = 8;
constexpr int furthest_tried = 300;
constexpr int most_surprises = 2;

constexpr float unseen_confidence = 0.5F;

Window last_window(const Line& line) {
    return line.size() > 0 ? line[line.size() - 1].play.when : Window();
}

bool makes_redundant(const Account& better, const Account& other) {
    const Position& a = better.line().position();
    const Position& b = other.line().position();
    if (better.passes() != other.passes() || better.is_far_ahead_of(other)) return false;
    // A stone that is put on its point a second time, as in a take-back, leads on to other moves than the first.
    if (a.last_move() == b.last_move() && !last_window(better.line()).overlaps(last_window(other.line()))) return false;
    if (a.board().hash() == b.board().hash() && a.turn() == b.turn()) return true;
    return better.clock() == other.clock() && a.last_move() == b.last_move() &&
           better.line().shared_with(other.line()) + longest_rivalry < other.line().size();
}

std::optional<Play> last_stone(const Line& line) {
    for (int i = line.size(); i-- > 0;) {
        if (line[i].play.move.point) return line[i].play;
    }
    return std::nullopt;
}

/// Where the other colour could play first, and leave no trace once `move` had captured that stone.
Points captured_at_once_by(Move move, const Position& position) {
    Points points;
    for (const Point point : position.board().neighbours(move.point.value_or(Point()))) {
        const Move reply{opponent(move.colour), point};
        if (!position.board()[point] && !violation(position, reply) && !position.after({reply, move}).board()[point]) {
            points.push_back(point);
        }
    }
    return points;
}

/// An announced pass, and the stone that it followed in the referee's line.
struct Pass {
    Play play;
    std::optional<Play> anchor;

    /// Whether a line has come as far as that stone, or to one that the referee had not yet recorded.
    [[nodiscard]] bool may_follow(const Line& line) const {
        const std::optional<Play> last = last_stone(line);
        if (!last || !anchor) return !anchor;
        return last->move == anchor->move ? last->when.by > anchor->when.after : last->when.after >= anchor->when.by;
    }
};

/// The referee may have caught up with earlier stones only after the pass.
Pass pass_at(const Line& line, int index) {
    const Play& pass = line[index].play;
    int length = index;
    for (int i = index + 1; i < line.size(); ++i) {
        if (line[i].play.move.point && line[i].play.when.by < pass.when.by) length = i + 1;
    }
    return {pass, last_stone(line.first(length))};
}

/// Accounts of one length, before they are pruned to a beam.
class Level {
public:
    /// Whether an account of that cost might make the beam.
    [[nodiscard]] bool has_room_for(double cost) const {
        return cost <= cheapest_ + hopeless_lag && (costs_.size() < shortlist || cost < costs_.top());
    }

    void add(Account account) {
        if (!has_room_for(account.cost())) return;
        cheapest_ = std::min(cheapest_, account.cost());
        costs_.push(account.cost());
        if (costs_.size() > shortlist) costs_.pop();
        accounts_.push_back(std::move(account));
    }

    /// The cheapest that differ in something that matters, in order.
    [[nodiscard]] std::vector<Account> beam() && {
        std::ranges::stable_sort(accounts_, {}, &Account::cost);
        std::vector<Account> kept;
        for (Account& account : accounts_) {
            if (account.cost() > cheapest_ + hopeless_lag) break;
            const auto better =
                std::ranges::find_if(kept, [&](const Account& cheaper) { return makes_redundant(cheaper, account); });
            if (better == kept.end() && kept.size() < accounts_kept) {
                kept.push_back(std::move(account));
            } else if (better != kept.end() && account.cost() < better->cost() + weight::close_call) {
                better->doubt(account.line());
            }
        }
        return kept;
    }

private:
    static constexpr std::size_t shortlist = 2 * accounts_kept;

    std::vector<Account> accounts_;
    std::priority_queue<double> costs_;  ///< Of the shortlist.
    double cheapest_ = std::numeric_limits<double>::infinity();
};

class Retracing {
public:
    Retracing(const GameEvidence& evidence, const Stays& stays, const Candidates& candidates)
        : evidence_(evidence), candidates_(candidates.all()) {
        const Line& line = evidence.line;
        const Decisions& decisions = evidence.decisions;
        for (int i = decisions.settled; i < line.size(); ++i) {
            if (!line[i].play.move.point) passes_.push_back(pass_at(line, i));
            if (i > 0) successions_.insert(succession(line[i - 1].play.move, line[i].play.move));
        }
        const Window start{decisions.settled_at, decisions.settled_at};
        add({line.first(decisions.settled), decisions.settled_at, candidates.backdrop(start), stays});
    }

    std::vector<Account> run() {
        std::vector<Account> endings;
        double best_net = std::numeric_limits<double>::infinity();
        while (!waiting_.empty() && waiting_.begin()->first < longest_game) {
            std::vector<Account> beam = std::move(waiting_.extract(waiting_.begin()).mapped()).beam();
            const double net = beam.front().cost() - weight::move * beam.front().line().size();
            best_net = std::min(best_net, net);
            if (net > best_net + game_seems_over && beam.size() > accounts_kept_after_the_end) {
                beam.erase(beam.begin() + accounts_kept_after_the_end, beam.end());
            }
            std::size_t ended = 0;
            for (const Account& account : beam) {
                if (account.passes() == std::ssize(passes_) && ended++ < endings_a_length) endings.push_back(account);
                extend(account);
            }
        }
        return endings;
    }

private:
    using Succession = std::pair<std::optional<Point>, std::optional<Point>>;
    static Succession succession(Move first, Move second) { return {first.point, second.point}; }

    void add(Account account) {
        Level& level = waiting_[account.line().size()];
        level.add(std::move(account));
    }

    [[nodiscard]] bool has_room_for(double cost, int length) const {
        const auto level = waiting_.find(length);
        return level == waiting_.end() || level->second.has_room_for(cost);
    }

    void extend(const Account& account) {
        const Line& line = account.line();
        Window open{account.passes() > 0 ? passes_[account.passes() - 1].play.when.by : long_ago, never};
        if (account.passes() < std::ssize(passes_)) {
            const Pass& pass = passes_[account.passes()];
            open.by = pass.play.when.by;
            if (pass.may_follow(line)) {
                Play play = pass.play;
                play.move.colour = line.position().turn().value_or(play.move.colour);
                Account next = account;
                next.assume(play, 0);
                add(std::move(next));
            }
        }
        int nearest = 0;
        int furthest = 0;
        for (const Candidate& candidate : candidates_) {
            if (!account.may_play(candidate) || !candidate.play.when.overlaps(open)) continue;
            if (++furthest > furthest_tried) break;
            const bool is_near = !candidate.is_brief && candidate.left_with.empty() && ++nearest <= nearest_tried;
            const int surprises = account.surprises(candidate) - lifted_early(line, candidate);
            if (is_near || surprises <= most_surprises) {
                try_out(account, candidate, account.cost() + candidate.cost + weight::knocked * surprises);
            }
        }
    }

    /// How many stones the move would capture, if they were lifted before it landed.
    static int lifted_early(const Line& line, const Candidate& candidate) {
        const Position& position = line.position();
        const Move move = candidate.play.move;
        const Colour enemy = opponent(move.colour);
        const auto is_gone = [&](Point next) {
            return position.board()[next] == enemy && !candidate.backdrop.perhaps[enemy].has(next);
        };
        if (std::ranges::none_of(position.board().neighbours(move.point.value_or(Point())), is_gone)) {
            return 0;
        }
        return static_cast<int>(position.after(move).last_captures().taken.size());
    }

    /// Most tries fail, and a low estimate of the cost spares playing them.
    void try_out(const Account& account, const Candidate& candidate, double estimate) {
        const int length = account.line().size();
        const Position& position = account.line().position();
        const std::optional<Move> last = position.last_move();
        const bool lacks_reply = last && last->colour == candidate.play.move.colour && !candidate.is_brief;
        if (has_room_for(estimate, length + 1)) {
            Account next = account;
            next.play(candidate);
            if (last && !successions_.contains(succession(*last, candidate.play.move))) {
                next.charge(weight::other_order);
            }
            if (lacks_reply && !captured_at_once_by(candidate.play.move, position).empty()) next.doubt_last();
            add(std::move(next));
        }
        if (!lacks_reply || !has_room_for(estimate + weight::unseen_stone - weight::knocked, length + 2)) return;
        for (const Play& unseen : unseen_replies(account, candidate)) {
            Account assumed = account;
            assumed.assume(unseen, weight::unseen_stone);
            assumed.play(candidate);
            add(std::move(assumed));
        }
    }

    /// Where the other colour had time to play out of sight before a stone: on a point that the stone then captures, or
    /// on one whose captive seems never to have been lifted.
    [[nodiscard]] std::vector<Play> unseen_replies(const Account& account, const Candidate& candidate) const {
        constexpr Seconds one_hand{0.3};
        constexpr Seconds two_hands{1.1};
        const Line& line = account.line();
        const Colour colour = candidate.play.move.colour;
        const Window before = line[line.size() - 1].play.when;
        const Window when = candidate.play.when;
        std::vector<Play> plays;
        for (const Point point : captured_at_once_by(candidate.play.move, line.position())) {
            const auto cover = evidence_.timeline.longest_cover(point, when);
            if (cover && cover->by - cover->after >= two_hands &&
                cover->after <= std::max(when.after - one_hand, before.by)) {
                plays.push_back({{opponent(colour), point}, *cover, unseen_confidence});
            }
        }
        for (const Point point : account.captives(opponent(colour), candidate.backdrop)) {
            const auto cover = evidence_.timeline.longest_cover(point, {before.after, when.by});
            if (cover) plays.push_back({{opponent(colour), point}, *cover, unseen_confidence});
        }
        return plays;
    }

    const GameEvidence& evidence_;
    const std::vector<Candidate>& candidates_;
    std::vector<Pass> passes_;
    std::set<Succession> successions_;
    std::map<int, Level> waiting_;
};

}  // namespace

std::vector<Account> retrace(const GameEvidence& evidence, const Stays& stays, const Candidates& candidates) {
    return Retracing(evidence, stays, candidates).run();
}

}  // namespace kiroku
