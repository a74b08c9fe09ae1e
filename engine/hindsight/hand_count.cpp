#include "engine/hindsight/hand_count.hpp"

#include "engine/board/chain.hpp"
#include "engine/counting/territory.hpp"

namespace kiroku {
namespace {

/// What became of the stones of a last position.
class Aftermath {
public:
    Aftermath(const Board& board, Seconds end, const Stays& stays) : left_(board.size(), {never, never}) {
        std::vector<Seconds> departures;
        for (const Stay& stay : stays.all()) {
            if (stay.came.by <= end && stay.left.by > end && board[stay.point] == stay.colour && !stay.is_brief) {
                left_[stay.point] = stay.left;
                departures.push_back(stay.left.by);
            }
        }
        for (const Stay& stay : stays.all()) {
            if (stay.came.by <= end || !stay.is_firm()) continue;
            const auto is_source = [&](Point point) {
                return left_[point].overlaps(stay.came) && left_[point].came_with(stay.came);
            };
            if (std::ranges::any_of(board.stones(stay.colour), is_source)) {
                first_push_ = std::min(first_push_, stay.came.by);
            }
            last_arrival_ = stay.came.by;
        }
        first_push_ = std::min(first_push_, start_of_clearing(departures));
    }

    [[nodiscard]] bool was_lifted_first(const Chain& chain) const {
        return std::ranges::all_of(chain.stones,
                                   [&](Point stone) { return left_[stone].by + same_hand < first_push_; });
    }

    /// Whether it was still there when the last stone of the count was put down.
    [[nodiscard]] bool was_left(const Chain& chain) const {
        return last_arrival_ != long_ago &&
               std::ranges::all_of(chain.stones, [&](Point stone) { return left_[stone].after > last_arrival_; });
    }

private:
    static constexpr Seconds same_hand{0.9};

    /// Clearing takes most of the stones, without a pause.
    static Seconds start_of_clearing(std::vector<Seconds> departures) {
        constexpr Seconds pause{3};
        if (departures.empty()) return never;
        std::ranges::sort(departures);
        std::size_t first = departures.size() * 3 / 4;
        while (first > 0 && departures[first] != never && departures[first] - departures[first - 1] < pause) --first;
        return departures[first];
    }

    PointMap<Window> left_;
    Seconds first_push_ = never;
    Seconds last_arrival_ = long_ago;
};

/// How far a marking is from a finished board: its neutral points, and its dead stones outside the other's territory.
std::ptrdiff_t loose_ends(const Board& board, const Points& dead) {
    constexpr int stone_astray = 10;
    const Territory territory = find_territory(board, dead, Scoring::area);
    return std::ssize(territory.neutral) +
           stone_astray * std::ranges::count_if(dead, [&](Point stone) {
               return !contains(territory.owned[opponent(board[stone].value_or(Colour::black))], stone);
           });
}

}  // namespace

std::optional<Points> dead_as_lifted(const LifeAndDeath& judged, Seconds end, const Stays& stays) {
    // A seki that life and death did not see leaves a few more neutral points.
    constexpr int seki = 6;
    const Board& board = judged.board;
    if (!could_be_played_out(board)) return std::nullopt;
    const Aftermath aftermath(board, end, stays);
    std::vector<Chain> overruled = chains(board);
    std::erase_if(overruled, [&](const Chain& chain) {
        return !(contains(judged.dead, chain.stones.front()) ? aftermath.was_left(chain)
                                                             : aftermath.was_lifted_first(chain));
    });

    const auto turned_over = [](Points dead, const Chain& chain) {
        if (std::erase_if(dead, [&](Point stone) { return contains(chain.stones, stone); }) == 0) {
            dead.insert(dead.end(), chain.stones.begin(), chain.stones.end());
        }
        return dead;
    };
    // The players' word is taken for every chain but those that spoil the count, the worst first.
    Points dead = judged.dead;
    for (const Chain& chain : overruled) dead = turned_over(dead, chain);
    const std::ptrdiff_t allowed = loose_ends(board, judged.dead) + seki;
    while (!overruled.empty() && loose_ends(board, dead) > allowed) {
        const auto worst = std::ranges::min_element(
            overruled, {}, [&](const Chain& chain) { return loose_ends(board, turned_over(dead, chain)); });
        dead = turned_over(dead, *worst);
        overruled.erase(worst);
    }
    std::ranges::sort(dead, {}, [](Point point) { return std::pair(point.row, point.column); });
    return overruled.empty() ? std::nullopt : std::optional(dead);
}

}  // namespace kiroku
