#include "vision/simulator/play/player.hpp"

namespace kiroku::sim {
namespace {

/// Corners and sides first, and the very edge last.
float appeal_of_line(const Board& board, Point point) {
    const int last = board.size() - 1;
    const int line = 1 + std::min({point.column, point.row, last - point.column, last - point.row});
    return line == 1 ? 0.02F : (line == 2 ? 0.2F : (line <= 4 ? 1 : 0.6F));
}

}  // namespace

float Player::appeal(const Position& position, Move move) const {
    const Board& board = position.board();
    const Point point = move.point.value_or(Point());
    PerColour<bool> touches_living;
    bool urgent = false;
    for (const Point next : board.neighbours(point)) {
        const Stone stone = board[next];
        if (!stone) continue;
        const float health = ownership_[next] * sign(*stone);
        touches_living[*stone] = touches_living[*stone] || health > -0.5F;
        urgent = urgent || (health > -0.8F && chain_at(board, next).in_atari());
    }
    const bool is_border = touches_living.black && touches_living.white;
    const bool is_open = std::abs(ownership_[point]) < 0.7F;
    if (!urgent && !is_border && !is_open) return 0;
    const auto is_own = [&](Point next) { return board[next] == move.colour; };
    if (!urgent && std::ranges::all_of(board.neighbours(point), is_own)) return 0;

    const auto last = position.last_move().value_or(Move()).point;
    const bool is_answer = last && distance(*last, point) <= 2 && position.move_count() > board.size() / 2;
    return (urgent ? 300.F : appeal_of_line(board, point)) * (is_answer ? 12.F : 1.F) * (is_open ? 1.F : 0.02F);
}

Move Player::choose(const Position& position, Colour colour, Dice& dice) {
    const Board& board = position.board();
    const auto points = static_cast<int>(board.points().size());
    const bool after_pass = position.last_move() && !position.last_move()->point;
    if (ownership_.size() != board.size() || after_pass ||
        std::abs(position.move_count() - studied_at_) >= points / 24) {
        ownership_ = sample_ownership(board, Effort::quick);
        studied_at_ = position.move_count();
    }

    // Each point draws a waiting time from its appeal, and the first to come up that is sound is played.
    std::vector<std::pair<float, Point>> queue;
    for (const Point point : board.points()) {
        const float weight = board[point] ? 0 : appeal(position, {colour, point});
        if (weight > 0) queue.emplace_back(-std::log(dice.between(1e-6F, 1)) / weight, point);
    }
    std::ranges::sort(queue);
    for (const auto& [wait, point] : queue) {
        const Move move{colour, point};
        if (position.move_count() > points || violation(position, move)) continue;
        const Position next = position.after(move);
        if (next.in_cycle() || !next.last_captures().lost.empty()) continue;
        if (!next.last_captures().taken.empty() || !chain_at(next.board(), point).in_atari()) return move;
    }
    return Move::pass(colour);
}

}  // namespace kiroku::sim
