#include "engine/lessons/gentle_player.hpp"

#include <algorithm>

#include "engine/board/chain.hpp"
#include "engine/dice.hpp"

namespace kiroku {
namespace {

constexpr float sees_an_atari = 0.5F;

/// The empty points that one colour has surrounded.
PointMap<bool> closed_points(const Board& board) {
    PointMap<bool> closed(board.size());
    for (const Area& area : areas(board.size(), [&](Point point) { return !board[point]; })) {
        const auto is_like_the_first = [&](Point point) { return board[point] == board[area.border.front()]; };
        const bool is_small = 2 * area.inside.size() < board.points().size();
        if (!is_small || !std::ranges::all_of(area.border, is_like_the_first)) continue;
        for (const Point point : area.inside) closed[point] = true;
    }
    return closed;
}

/// Whether a stone there is legal, and captures or else is not in atari itself.
bool is_sensible(const Position& position, Colour colour, Point point) {
    if (violation(position, {colour, point})) return false;
    Board board = position.board();
    const Captures captures = place(board, colour, point);
    return !captures.taken.empty() || (board[point] && !chain_at(board, point).in_atari());
}

}  // namespace

Move gentle_move(const Record& record, Colour colour) {
    const Position position = replay(record);
    const Board& board = position.board();
    const int size = board.size();
    const std::optional<Point> last = position.last_move().value_or(Move{colour, Point{size / 2, size / 2}}).point;
    if (!last) return Move::pass(colour);

    Dice dice(board.hash() + record.entries.size());
    for (const Chain& chain : chains(board)) {
        if (chain.in_atari() && dice.chance(sees_an_atari) && is_sensible(position, colour, chain.liberties.front())) {
            return {colour, chain.liberties.front()};
        }
    }

    const PointMap<bool> closed = closed_points(board);
    Move best = Move::pass(colour);
    float least_remote = 1000;
    for (const Point point : board.points()) {
        const bool is_on_the_edge =
            std::min({point.column, point.row, size - 1 - point.column, size - 1 - point.row}) == 0;
        const float remoteness =
            static_cast<float>(distance(point, *last) + (is_on_the_edge ? 3 : 0)) + dice.between(0, 4);
        if (remoteness >= least_remote || closed[point] || !is_sensible(position, colour, point)) continue;
        best.point = point;
        least_remote = remoteness;
    }
    return best;
}

}  // namespace kiroku
