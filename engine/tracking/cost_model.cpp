#include "engine/tracking/cost_model.hpp"

#include "engine/rules/handicap.hpp"
#include "engine/tracking/costs.hpp"

namespace kiroku {
namespace {

/// Whether the stone on a point is one that the line has captured, and not a new one.
bool is_captive(const Line& line, Point point, const Clue& clue) {
    const auto capture = line.find_capture(point);
    if (!capture) return false;
    const Play& captor = line[*capture].play;
    const Stone taken = captor.move.point == point ? captor.move.colour : line.before(*capture).board()[point];
    return taken == clue.stone && (clue.since.after < captor.when.by || clue.since == captor.when);
}

/// What it takes to believe that the plays came in this order.
double cost_of_order(const Line& line) {
    constexpr float plain_from = 0.97F;
    double sum = 0;
    Seconds first_of_the_rest = Seconds::max();
    for (int i = line.size() - 1; i >= 0; --i) {
        const Play& play = line[i].play;
        if (play.vouched) continue;
        if (first_of_the_rest <= play.when.after) {
            sum += cost::seen_too_late + (play.confidence >= plain_from ? cost::too_late_in_plain_view : 0);
            for (int later = i + 1; later < line.size(); ++later) {
                sum += line[later].play.when.precedes(play.when) ? cost::too_late_each_move : 0;
            }
        } else if (first_of_the_rest < play.when.by) {
            sum += cost::seen_later;
        }
        first_of_the_rest = std::min(first_of_the_rest, play.when.by);
    }
    return sum;
}

std::optional<Attempt> attempt_in(const Line& line) {
    if (line.size() == 0) return std::nullopt;
    const Line::Step& last = line[line.size() - 1];
    if (last.play.vouched) return std::nullopt;
    if (last.repeat == Line::Repeat::pass) return Attempt{last.play, Violation::turn};
    if (last.breach && last.breach != Violation::occupied) return Attempt{last.play, *last.breach};
    return std::nullopt;
}

}  // namespace

double cost_of_conduct(const Line& line, int index) {
    const auto& [play, position, repeat, breach] = line[index];
    if (play.vouched) return 0;
    double sum = 0;
    if (index == 0 && play.move.colour == Colour::white && line.setup().stone_count() == 0) sum += cost::white_starts;
    if (breach) sum += breach == Violation::occupied ? cost::stone_on_stone : cost::breach_let_stand;
    switch (repeat) {
        case Line::Repeat::none: return sum;
        case Line::Repeat::neutral: return sum + cost::neutral_out_of_turn;
        case Line::Repeat::pass: return sum + cost::unspoken_pass;
        case Line::Repeat::handicap: break;
    }
    const bool on_star = play.move.point && is_handicap_point(*play.move.point, position.board().size());
    return sum + (on_star ? cost::handicap_on_star : cost::handicap_elsewhere);
}

double credence(float confidence) {
    return std::clamp((confidence - 0.4) / 0.5, 0.05, 1.0);
}

bool within_a_knock(Point from, Point to) {
    return distance(from, to) <= 2;
}

Points Differences::unexplained() const {
    Points points = missing;
    std::ranges::copy_if(strays, std::back_inserter(points), [&](Point point) { return !contains(missing, point); });
    return points;
}

CostModel::CostModel(Clues clues, Options options) : clues_(std::move(clues)), options_(options) {
    for (const Point point : clues_.points()) {
        const Clue& clue = clues_[point];
        if (clue.stone && clue.standing != Standing::disowned) arrivals_.push_back(clue.since.after);
    }
    std::ranges::sort(arrivals_);
}

int CostModel::age(Point point) const {
    return static_cast<int>(arrivals_.end() - std::ranges::lower_bound(arrivals_, clues_[point].since.by));
}

Explanation CostModel::weigh(Line line) const {
    const auto attempt = attempt_in(line);
    Differences differences = compare(line);
    double sum = options_.strictness * cost_of(differences, line.position().board()) + cost_of_order(line);
    for (int i = 0; i < line.size() - (attempt ? 1 : 0); ++i) {
        const Play& play = line[i].play;
        sum += cost_of_conduct(line, i) + (play.vouched ? 0 : cost::unsure_stone * (1 - credence(play.confidence)));
    }
    if (attempt) sum += cost_of(*attempt, line.position().last_captures());
    return {std::move(line), attempt, std::move(differences), sum};
}

Differences CostModel::compare(const Line& line) const {
    const Position& position = line.position();
    Differences found;
    for (const Point point : clues_.points()) {
        const Clue& clue = clues_[point];
        const Stone recorded = position.board()[point];
        if (clue.stone == recorded || !clue.counts()) continue;
        if (clue.stone) (!recorded && is_captive(line, point, clue) ? found.captives : found.strays).push_back(point);
        if (!recorded) continue;
        const bool doomed = options_.expects_capture && !clue.stone && position.turn() != recorded &&
                            chain_at(position.board(), point).in_atari();
        (doomed ? found.lifted_early : found.missing).push_back(point);
    }
    return found;
}

double CostModel::cost_of(const Differences& differences, const Board& board) const {
    double sum = cost::captive_left * static_cast<double>(differences.captives.size());
    if (!differences.lifted_early.empty()) sum += cost::lifted_early;

    Points missing = differences.missing;
    for (const Point stray : differences.strays) {
        const Clue& clue = clues_[stray];
        const auto home = std::ranges::find_if(missing, [&](Point point) {
            return board[point] == clue.stone && within_a_knock(point, stray) &&
                   clues_[point].since.overlaps(clue.since);
        });
        if (home != missing.end()) {
            missing.erase(home);
            sum += cost::knocked;
        } else {
            sum += credence(clue.confidence) *
                   std::min(cost::stray + cost::stray_each_move * age(stray), cost::dearest_stray);
        }
    }
    for (const Point point : missing) sum += cost::missing * credence(clues_[point].confidence);
    return sum;
}

double CostModel::cost_of(const Attempt& attempt, const Captures& captures) const {
    const double doubt = cost::unsure_stone * (1 - credence(attempt.play.confidence));
    if (attempt.reason == Violation::turn) return doubt + cost::turn_attempt;
    if (attempt.reason == Violation::suicide || captures.taken.empty()) return doubt + cost::other_attempt;
    const Clue& victim = clues_[captures.taken.front()];
    return doubt + cost::ko_attempt +
           (!victim.stone && victim.since.precedes(attempt.play.when) ? cost::ko_lifted_first : 0);
}

}  // namespace kiroku
