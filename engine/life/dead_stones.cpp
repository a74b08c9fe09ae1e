#include "engine/life/dead_stones.hpp"

#include <cmath>
#include <tuple>

#include "engine/board/chain.hpp"
#include "engine/counting/territory.hpp"
#include "engine/life/two_eyes.hpp"

namespace kiroku {
namespace {

constexpr float surely_dead = -0.6F;
constexpr float surely_alive = 0.5F;

/// Players fill or settle most open space before they stop, so a marking that leaves little of it is more likely.
constexpr float neutral_point_cost = 0.8F;

std::vector<Chain> mortal_chains(const Board& board) {
    const Points safe = stones_with_two_eyes(board);
    std::vector<Chain> mortal = chains(board);
    std::erase_if(mortal, [&](const Chain& chain) { return contains(safe, chain.stones.front()); });
    return mortal;
}

/// From 1 if the chain always keeps its points to -1 if it always loses them.
float health_of(const Chain& chain, const Ownership& ownership) {
    float sum = 0;
    for (const Point stone : chain.stones) sum += ownership[stone] * sign(chain.colour);
    return sum / static_cast<float>(chain.stones.size());
}

PointMap<float> health_of_stones(const Board& board, const Ownership& ownership) {
    PointMap<float> found(board.size(), 1);
    for (const Chain& chain : mortal_chains(board)) {
        const float health = health_of(chain, ownership);
        for (const Point stone : chain.stones) found[stone] = health;
    }
    return found;
}

/// How well the count that follows from a marking agrees with the games that were played out.
float plausibility(const Board& board, const PointMap<bool>& dead, const Ownership& ownership) {
    const Territory territory = find_territory(board, dead.where(std::identity()), Scoring::area);
    float sum = -neutral_point_cost * static_cast<float>(territory.neutral.size());
    for (const Colour colour : both_colours) {
        for (const Point point : territory.owned[colour]) sum += ownership[point] * sign(colour);
        for (const Point point : board.stones(colour)) sum += dead[point] ? 0 : ownership[point] * sign(colour);
    }
    return sum;
}

/// The sets of unsure stones that may share a fate: each chain, and all of one colour that share a space.
std::vector<Points> fellowships(const Board& board, const PointMap<float>& health, const Points& unsure) {
    std::vector<Points> found;
    for (const Chain& chain : chains(board)) {
        if (contains(unsure, chain.stones.front())) found.push_back(chain.stones);
    }
    for (const Colour colour : both_colours) {
        const auto passable = [&](Point point) {
            return !board[point] || health[point] < (board[point] == colour ? surely_alive : surely_dead);
        };
        for (Area& area : areas(board.size(), passable)) {
            std::erase_if(area.inside, [&](Point point) { return board[point] != colour || !contains(unsure, point); });
            if (!area.inside.empty()) found.push_back(area.inside);
        }
    }
    return found;
}

}  // namespace

IsEnough until_every_chain_is_clear(const Board& board) {
    return [mortal = mortal_chains(board)](const Ownership& ownership, int games) {
        // Each game gives 1 or -1, so a chain that is really on a limit has a mean with this spread.
        const auto margin = [&](float limit) {
            constexpr float spreads = 2.5F;
            return spreads * std::sqrt((1 - limit * limit) / static_cast<float>(games));
        };
        return std::ranges::all_of(mortal, [&](const Chain& chain) {
            const float health = health_of(chain, ownership);
            return health < surely_dead - margin(surely_dead) || health > surely_alive + margin(surely_alive);
        });
    };
}

DeadStones find_dead_stones(const Board& board, const Ownership& ownership) {
    const PointMap<float> health = health_of_stones(board, ownership);
    const Points unsure = health.where([](float value) { return value >= surely_dead && value < surely_alive; });
    PointMap<bool> dead(board.size());
    for (const Point point : board.points()) dead[point] = health[point] < 0;

    const std::vector<Points> choices = fellowships(board, health, unsure);
    float best = plausibility(board, dead, ownership);
    for (PointMap<bool> before(0); before != dead;) {
        before = dead;
        for (const Points& stones : choices) {
            for (const bool dies : {false, true}) {
                PointMap<bool> marking = before;
                for (const Point stone : stones) marking[stone] = dies;
                if (const float found = plausibility(board, marking, ownership); found > best) {
                    std::tie(best, dead) = std::pair(found, marking);
                }
            }
        }
    }
    return {dead.where(std::identity()), unsure};
}

}  // namespace kiroku
