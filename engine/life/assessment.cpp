#include "engine/life/assessment.hpp"

#include <cmath>

#include "engine/life/dead_stones.hpp"
#include "engine/rules/handicap.hpp"

namespace kiroku {
namespace {

/// Where a space that is all but one player's still touches the other's stones.
Points open_borders(Board board, const Points& dead, const Ownership& ownership) {
    constexpr std::size_t smallest_territory = 3;
    board.set(dead, std::nullopt);
    PointMap<bool> gaps(board.size());
    for (const Colour colour : both_colours) {
        const auto is_inside = [&](Point point) {
            const auto is_hostile = [&](Point next) { return board[next] == opponent(colour); };
            return !board[point] && ownership[point] * sign(colour) > 0.4F &&
                   std::ranges::none_of(board.neighbours(point), is_hostile);
        };
        for (const Area& space : areas(board.size(), [&](Point point) { return !board[point]; })) {
            if (std::ranges::none_of(space.border, [&](Point point) { return board[point] == opponent(colour); })) {
                continue;
            }
            for (const Area& held :
                 areas(board.size(), [&](Point point) { return is_inside(point) && contains(space.inside, point); })) {
                if (held.inside.size() < smallest_territory) continue;
                for (const Point point : held.border) gaps[point] = !board[point];
            }
        }
    }
    return gaps.where(std::identity());
}

}  // namespace

Assessment assess(const Board& board, Effort effort) {
    const Ownership ownership = sample_ownership(board, effort, until_every_chain_is_clear(board));
    const auto [dead, unsure] = find_dead_stones(board, ownership);
    return {ownership, dead, unsure, open_borders(board, dead, ownership)};
}

double balance_of(const Ownership& ownership) {
    double sum = 0;
    for (const Point point : ownership.points()) sum += ownership[point];
    return sum;
}

double estimate_lead(const Board& board, double balance, PerColour<int> prisoners, const Terms& terms) {
    double lead = balance;
    if (terms.rules.scoring == Scoring::territory) {
        lead += static_cast<double>(std::ssize(board.stones(Colour::white)) - std::ssize(board.stones(Colour::black)));
        lead += prisoners.black - prisoners.white;
    }
    return std::round(lead) - komi(terms) - compensation(terms.rules, terms.handicap);
}

}  // namespace kiroku
