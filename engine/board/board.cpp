#include "engine/board/board.hpp"

#include "engine/dice.hpp"

namespace kiroku {
namespace {

std::uint64_t key(Point point, Stone stone) {
    if (!stone) return 0;
    const int number = 2 * (point.row * largest_size + point.column) + static_cast<int>(*stone);
    return Dice(number).bits();
}

}  // namespace

Points Board::stones(Colour colour) const {
    return stones_.where([colour](Stone stone) { return stone == colour; });
}

int Board::stone_count() const {
    return static_cast<int>(
        std::ranges::count_if(points(), [this](Point point) { return stones_[point].has_value(); }));
}

void Board::set(Point point, Stone stone) {
    hash_ ^= key(point, stones_[point]) ^ key(point, stone);
    stones_[point] = stone;
}

void Board::set(const Points& points, Stone stone) {
    for (const Point point : points) set(point, stone);
}

Board turned(const Board& board, int quarter_turns) {
    Board result(board.size());
    for (const Point point : board.points()) result.set(turned(point, board.size(), quarter_turns), board[point]);
    return result;
}

std::vector<std::string> rows(const Board& board) {
    std::vector<std::string> lines(board.size());
    for (const Point point : board.points()) lines[point.row] += symbol(board[point]);
    return lines;
}

}  // namespace kiroku
