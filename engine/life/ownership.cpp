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

}  // namespace

Ownership sample_ownership(const Board& board, Effort effort) {
    const int moves_to_spend = effort == Effort::thorough ? 150'000 : 40'000;
    const int moves_a_game = static_cast<int>(board.points().size()) - board.stone_count() + 40;
    const int games = 2 * (moves_to_spend / 2 / moves_a_game);
    const FastBoard start(board);
    Dice dice(board.hash());
    Ownership ownership(board.size());
    for (int game = 0; game < games; ++game) {
        const FastBoard end = life::play_out(start, game % 2 == 0 ? Cell::black : Cell::white, dice);
        for (const Point point : board.points()) ownership[point] += final_owner(end, FastBoard::spot_of(point));
    }
    for (const Point point : board.points()) ownership[point] /= static_cast<float>(games);
    return ownership;
}

}  // namespace kiroku
