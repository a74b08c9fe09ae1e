#include "engine/hindsight/stopping.hpp"

#include "engine/hindsight/weights.hpp"
#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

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
    constexpr Seconds slow_lifting{7};
    const Seconds played = newest_play(line);
    const Colour captor = line.position().last_move().value_or(Move()).colour;
    Seconds end = played;
    for (const Point captive : line.position().last_captures().taken) {
        const Seconds lifted = stays.departure(captive, opponent(captor), played).by;
        if (lifted < played + slow_lifting) end = std::max(end, lifted);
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

}  // namespace

CostOfStopping::CostOfStopping(const Stays& stays, const Candidates& candidates)
    : stays_(stays), candidates_(candidates) {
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

double CostOfStopping::after(const Line& line) const {
    const double left_over = weight::stone_left_over * stones_left_over(line, stays_, candidates_);
    return std::max(left_over, cost_of_haste(line, stays_)) + (stones_add_up(line) ? 0 : weight::stones_do_not_add_up);
}

/// A count by territory brings every prisoner back to the board, which then holds every stone that was played.
bool CostOfStopping::stones_add_up(const Line& line) const {
    const Seconds end = newest_play(line);
    const Position& last = line.position();
    const auto since = std::ranges::lower_bound(most_since_, end, {}, &Census::first);
    if (last.rules().scoring == Scoring::area || since == most_since_.end()) return false;
    return !candidates_.fills_since(end).empty() && std::ranges::all_of(both_colours, [&](Colour colour) {
        return since->second[colour] == std::ssize(last.board().stones(colour)) + last.prisoners()[opponent(colour)];
    });
}

}  // namespace kiroku
