#include "engine/board/chain.hpp"

#include <cassert>

namespace kiroku {
namespace {

Chain chain_of(const Board& board, Area area) {
    std::erase_if(area.border, [&](Point point) { return board[point].has_value(); });
    const Colour colour = *board[area.inside.front()];
    return {colour, std::move(area.inside), std::move(area.border)};
}

void lift_if_smothered(Board& board, Point point, Points& lifted) {
    if (std::ranges::any_of(board.neighbours(point), [&](Point next) { return !board[next]; })) return;
    const Chain chain = chain_at(board, point);
    if (!chain.liberties.empty()) return;
    board.set(chain.stones, std::nullopt);
    lifted.insert(lifted.end(), chain.stones.begin(), chain.stones.end());
    std::ranges::sort(lifted);
}

}  // namespace

Chain chain_at(const Board& board, Point point) {
    assert(board[point]);
    return chain_of(board, flood(board.size(), point, [&](Point next) { return board[next] == board[point]; }));
}

std::vector<Chain> chains(const Board& board) {
    std::vector<Chain> found;
    for (const Colour colour : both_colours) {
        for (Area& area : areas(board.size(), [&](Point point) { return board[point] == colour; })) {
            found.push_back(chain_of(board, std::move(area)));
        }
    }
    return found;
}

Captures place(Board& board, Colour colour, Point point) {
    board.set(point, colour);
    Captures captures;
    for (const Point next : board.neighbours(point)) {
        if (board[next] == opponent(colour)) lift_if_smothered(board, next, captures.taken);
    }
    lift_if_smothered(board, point, captures.lost);
    return captures;
}

}  // namespace kiroku
