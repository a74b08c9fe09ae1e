#include "engine/life/ownership.hpp"

#include "engine/life/playout.hpp"

namespace kiroku {
namespace {

using life::Cell;
using life::FastBoard;

float final_owner(const FastBoard& end, life::Spot spot) {
    const auto holds = [&](Cell side) {
        return end[spot] == side || (end[spot] == Cell::empty && end.around(spot, FastBoard::sides, side) > 0);
    };
    return (holds(Cell::black) ? 1.F : 0.F) - (holds(Cell::white) ? 1.F : 0.F);
}

Ownership mean_of(Ownership sums, int games) {
    for (const Point point : sums.points()) sums[point] /= static_cast<float>(games);
    return sums;
}

}  // namespace

Ownership sample_ownership(const Board& board, Effort effort, const IsEnough& is_enough) {
    constexpr int games_a_round = 32;
    const int moves_to_spend = effort == Effort::thorough ? 150'000 : 40'000;
    const int moves_a_game = static_cast<int>(board.points().size()) - board.stone_count() + 40;
    const int most_games = 2 * (moves_to_spend / 2 / moves_a_game);
    const FastBoard start(board);
    Dice dice(board.hash());
    Ownership sums(board.size());
    int games = 0;
    while (games < most_games) {
        const FastBoard end = life::play_out(start, games % 2 == 0 ? Cell::black : Cell::white, dice);
        for (const Point point : board.points()) sums[point] += final_owner(end, FastBoard::spot_of(point));
        if (++games % games_a_round == 0 && is_enough && is_enough(mean_of(sums, games), games)) break;
    }
    return mean_of(sums, games);
}

}  // namespace kiroku
