#include "engine/rules/oddity.hpp"

#include <array>

namespace kiroku {

std::optional<Oddity> oddity(const Position& before, Move move, int handicap) {
    const Board& board = before.board();
    if (move.point && before.stopped() && !before.rules().removes_dead_stones) return Oddity::after_the_end;
    if (move.colour == Colour::white) {
        return before.move_count() == 0 && board.stone_count() == 0 ? std::optional(Oddity::white_starts)
                                                                    : std::nullopt;
    }
    const bool white_is_absent =
        board.stones(Colour::white).empty() && before.last_move().value_or(move).colour == Colour::black;
    const bool is_early = white_is_absent && handicap >= 2 && board.stone_count() >= handicap;
    return is_early ? std::optional(Oddity::black_after_handicap) : std::nullopt;
}

MessageId in_words(Oddity oddity) {
    constexpr std::array remarks{say::white_started, say::black_after_handicap, say::after_the_end};
    return remarks.at(static_cast<std::size_t>(oddity));
}

}  // namespace kiroku
