#include "engine/life/two_eyes.hpp"

#include "engine/board/chain.hpp"

namespace kiroku {
namespace {

/// Whether the opponent cannot play in the space without touching the chain.
bool is_eye_of(const Board& board, const Area& space, const Chain& chain) {
    return std::ranges::find_first_of(space.border, chain.stones) != space.border.end() &&
           std::ranges::all_of(space.inside,
                               [&](Point point) { return board[point] || contains(chain.liberties, point); });
}

std::vector<Chain> safe_chains(const Board& board, Colour colour) {
    std::vector<Chain> safe = chains(board);
    std::erase_if(safe, [&](const Chain& chain) { return chain.colour != colour; });
    std::vector<Area> spaces = areas(board.size(), [&](Point point) { return board[point] != colour; });
    for (;;) {
        const auto weak = std::ranges::find_if(safe, [&](const Chain& chain) {
            return std::ranges::count_if(spaces, [&](const Area& space) { return is_eye_of(board, space, chain); }) < 2;
        });
        if (weak == safe.end()) return safe;
        std::erase_if(spaces, [&](const Area& space) {
            return std::ranges::find_first_of(space.border, weak->stones) != space.border.end();
        });
        safe.erase(weak);
    }
}

}  // namespace

Points stones_with_two_eyes(const Board& board) {
    PointMap<bool> safe(board.size());
    for (const Colour colour : both_colours) {
        for (const Chain& chain : safe_chains(board, colour)) {
            for (const Point stone : chain.stones) safe[stone] = true;
        }
    }
    return safe.where(std::identity());
}

}  // namespace kiroku
