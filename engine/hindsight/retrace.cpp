#include "engine/hindsight/retrace.hpp"

#include <map>
#include <set>

#include "engine/hindsight/weights.hpp"

namespace kiroku {
namespace {

constexpr std::size_t beam_width = 40;
constexpr std::size_t endings_a_length = 6;
constexpr double hopeless_gap = 26;

/// An account that parted from a cheaper one so many plays ago will not catch up.
constexpr int longest_rivalry = 20;

/// The next few stones are always tried. Later ones are if the board had by then come back to the line, as after a
/// take-back or a review.
constexpr int nearest_tried = 8;
constexpr int furthest_tried = 300;
constexpr int most_surprises = 2;

constexpr float unseen_confidence = 0.5F;

class Search {
public:
    Search(const GameEvidence& evidence, const Stays& stays, const Candidates& candidates)
        : evidence_(evidence), candidates_(candidates.all()) {
        const Line& line = evidence.line;
        const Decisions& decisions = evidence.decisions;
        for (int i = decisions.settled; i < line.size(); ++i) {
            if (!line[i].play.move.point) passes_.push_back(i);
            if (i > 0) successions_.insert(succession(line[i - 1].play.move, line[i].play.move));
        }
        const Window start{decisions.settled_at, decisions.settled_at};
        add({line.first(decisions.settled), candidates.backdrop(start), stays});
    }

    std::vector<Account> run() {
        std::vector<Account> endings;
        while (!waiting_.empty() && waiting_.begin()->first < longest_game) {
            const std::vector<Account> beam = pruned(std::move(waiting_.extract(waiting_.begin()).mapped().accounts));
            std::size_t ended = 0;
            for (const Account& account : beam) {
                if (account.passes() == std::ssize(passes_) && ended++ < endings_a_length) endings.push_back(account);
                extend(account);
            }
        }
        return endings;
    }

private:
    /// Accounts of one length.
    struct Level {
        std::vector<Account> accounts;
        double cheapest = std::numeric_limits<double>::infinity();
    };

    using Succession = std::pair<std::optional<Point>, std::optional<Point>>;
    static Succession succession(Move first, Move second) { return {first.point, second.point}; }

    void add(Account account) {
        Level& level = waiting_[account.line().size()];
        if (account.cost() > level.cheapest + hopeless_gap) return;
        level.cheapest = std::min(level.cheapest, account.cost());
        level.accounts.push_back(std::move(account));
    }

    static bool makes_redundant(const Account& better, const Account& other) {
        const Position& a = better.line().position();
        const Position& b = other.line().position();
        if (better.passes() != other.passes()) return false;
        if (a.board().hash() == b.board().hash() && a.turn() == b.turn()) return true;
        return better.clock() == other.clock() && a.last_move() == b.last_move() &&
               better.line().shared_with(other.line()) + longest_rivalry < other.line().size();
    }

    static std::vector<Account> pruned(std::vector<Account> accounts) {
        std::ranges::stable_sort(accounts, {}, &Account::cost);
        std::vector<Account> beam;
        for (Account& account : accounts) {
            if (!beam.empty() && account.cost() > beam.front().cost() + hopeless_gap) break;
            const auto better =
                std::ranges::find_if(beam, [&](const Account& kept) { return makes_redundant(kept, account); });
            if (better == beam.end() && beam.size() < beam_width) {
                beam.push_back(std::move(account));
            } else if (better != beam.end() && account.cost() < better->cost() + weight::close_call) {
                better->doubt(account.line());
            }
        }
        return beam;
    }

    void extend(const Account& account) {
        const Line& line = account.line();
        if (account.passes() < std::ssize(passes_)) {
            // An announced pass goes after the move that the players saw it follow.
            const int pass = passes_[account.passes()];
            if (line.position().last_move() == evidence_.line.before(pass).last_move()) {
                Account next = account;
                next.assume(evidence_.line[pass].play, 0);
                return add(std::move(next));
            }
        }
        int nearest = 0;
        int furthest = 0;
        for (const Candidate& candidate : candidates_) {
            if (!account.may_play(candidate)) continue;
            if (++furthest > furthest_tried) break;
            const bool is_near = !candidate.is_brief && candidate.left_with.empty() && ++nearest <= nearest_tried;
            if (is_near || account.surprises(candidate) <= most_surprises + lifted_early(line, candidate)) {
                try_out(account, candidate);
            }
        }
    }

    /// How many stones the move would capture. They may have been lifted before it landed.
    static int lifted_early(const Line& line, const Candidate& candidate) {
        if (candidate.left_with.empty() || candidate.is_brief) return 0;
        return static_cast<int>(line.position().after(candidate.play.move).last_captures().taken.size());
    }

    void try_out(const Account& account, const Candidate& candidate) {
        const std::optional<Move> last = account.line().position().last_move();
        Account next = account;
        next.play(candidate);
        if (last && !successions_.contains(succession(*last, candidate.play.move))) next.charge(weight::other_order);
        add(std::move(next));
        if (!last || last->colour != candidate.play.move.colour || candidate.is_brief) return;

        for (const Play& unseen : unseen_replies(account, candidate)) {
            Account assumed = account;
            assumed.assume(unseen, weight::unseen_stone);
            assumed.play(candidate);
            add(std::move(assumed));
        }
    }

    /// Where the other colour could have played out of sight before a stone: on a point that the stone then captures,
    /// or on one whose captive seems never to have been lifted.
    [[nodiscard]] std::vector<Play> unseen_replies(const Account& account, const Candidate& candidate) const {
        constexpr Seconds one_hand{0.3};
        constexpr Seconds two_hands{1.1};
        const Line& line = account.line();
        const Position& position = line.position();
        const auto [colour, target] = candidate.play.move;
        const Window before = line[line.size() - 1].play.when;
        const Window when = candidate.play.when;
        std::vector<Play> plays;
        for (const Point point : position.board().neighbours(target.value_or(Point()))) {
            const Move move{opponent(colour), point};
            const auto cover = evidence_.timeline.longest_cover(point, when);
            if (!cover || cover->by - cover->after < two_hands || position.board()[point]) continue;
            const bool began_earlier = cover->after <= std::max(when.after - one_hand, before.by);
            if (began_earlier && !violation(position, move) &&
                !position.after({move, candidate.play.move}).board()[point]) {
                plays.push_back({move, *cover, unseen_confidence});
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
    std::vector<int> passes_;  ///< The announced ones, as plays of the referee's line.
    std::set<Succession> successions_;
    std::map<int, Level> waiting_;
};

}  // namespace

std::vector<Account> retrace(const GameEvidence& evidence, const Stays& stays, const Candidates& candidates) {
    return Search(evidence, stays, candidates).run();
}

}  // namespace kiroku
