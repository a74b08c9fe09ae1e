#include "engine/life/playout.hpp"

#include "engine/life/shapes.hpp"

namespace kiroku::life {
namespace {

/// Chooses one side's next move.
class Turn {
public:
    Turn(const FastBoard& board, Cell side, Dice& dice) : board_(board), side_(side), dice_(dice) {}

    /// `last` is the opponent's move and `captured` a stone that it took; either may be 0. Gives 0 to pass.
    Spot choose(Spot last, Spot captured) {
        if (last != 0) answer_atari(last);
        if (choice_ == 0 && captured != 0) offer(vital_spot(board_, captured));
        if (choice_ == 0 && last != 0) take_vital_spot(last);
        if (choice_ == 0 && last != 0 && dice_.chance(0.9F)) answer_contact(last);
        return choice_ != 0 ? choice_ : anywhere();
    }

private:
    [[nodiscard]] bool is_sensible(Spot spot) const {
        if (board_[spot] != Cell::empty || spot == board_.ko() || is_eye(board_, side_, spot)) return false;
        const FastBoard::Prospect prospect = board_.prospect(side_, spot);
        if (!prospect.liberties.at_most_one()) return true;
        if (prospect.liberties.count == 0) return false;
        if (prospect.captures > 0) return prospect.captures > 1 || prospect.stones <= 2 || in_atari_beside(spot);
        // Only a sacrifice that spoils an eye is worth going into atari for. Any other would break a seki.
        if (prospect.stones == 1) return true;
        const bool throws_in =
            prospect.stones == 2 && board_.around(prospect.liberties.only(), FastBoard::sides, other(side_)) > 0;
        return throws_in ||
               (forces_capture(spot, prospect.liberties.only()) && makes_killing_shape(board_, side_, spot));
    }

    /// Whether a chain next to `spot` would be left with no liberty but `shared`.
    [[nodiscard]] bool forces_capture(Spot spot, Spot shared) const {
        return std::ranges::any_of(FastBoard::sides, [&](int offset) {
            if (board_[spot + offset] != other(side_)) return false;
            Liberties left = board_.liberties(spot + offset);
            for (const int again : FastBoard::sides) {
                if (board_[spot + again] == other(side_) && board_.same_chain(spot + offset, spot + again)) {
                    left.add(spot, -1);
                }
            }
            return left.count > 0 && left.at_most_one() && left.only() == shared;
        });
    }

    [[nodiscard]] bool in_atari_beside(Spot spot) const {
        return std::ranges::any_of(FastBoard::sides, [&](int offset) { return in_atari(spot + offset, side_); });
    }

    [[nodiscard]] bool in_atari(Spot spot, Cell side) const {
        return board_[spot] == side && board_.liberties(spot).at_most_one();
    }

    [[nodiscard]] bool is_safe(Spot spot) const { return !board_.prospect(side_, spot).liberties.at_most_one(); }

    /// Keeps one of the sensible moves offered, each with a chance in proportion to its weight.
    void offer(Spot spot, int weight = 1) {
        if (!is_sensible(spot)) return;
        offered_ += weight;
        if (dice_.below(offered_) < weight) choice_ = spot;
    }

    void answer_atari(Spot last) {
        if (in_atari(last, other(side_))) offer(board_.liberties(last).only(), board_.chain_size(last));
        for (const int offset : FastBoard::sides) {
            if (in_atari(last + offset, side_)) rescue(last + offset);
        }
    }

    void rescue(Spot chain) {
        const int worth = board_.chain_size(chain);
        if (const Spot escape = board_.liberties(chain).only(); is_safe(escape)) offer(escape, worth);
        board_.each_stone(chain, [&](Spot stone) {
            for (const int offset : FastBoard::sides) {
                if (in_atari(stone + offset, other(side_))) offer(board_.liberties(stone + offset).only(), 2 * worth);
            }
        });
    }

    void take_vital_spot(Spot last) {
        for (const int offset : FastBoard::sides) {
            if (board_[last + offset] == Cell::empty) offer(vital_spot(board_, last + offset));
        }
    }

    void answer_contact(Spot last) {
        for (const auto& offsets : {FastBoard::sides, FastBoard::corners}) {
            for (const int offset : offsets) {
                const Spot spot = last + offset;
                if (board_[spot] == Cell::empty && is_urgent_shape(board_, spot) && is_safe(spot)) offer(spot);
            }
        }
    }

    Spot anywhere() {
        const auto empties = board_.empties();
        const auto count = static_cast<int>(empties.size());
        for (int tried = 0, i = count > 0 ? dice_.below(count) : 0; tried < count;
             ++tried, i = i + 1 < count ? i + 1 : 0) {
            if (!is_sensible(empties[i])) continue;
            const Spot vital = vital_spot(board_, empties[i]);
            return is_sensible(vital) ? vital : empties[i];
        }
        return 0;
    }

    const FastBoard& board_;
    Cell side_;
    Dice& dice_;
    Spot choice_ = 0;
    int offered_ = 0;
};

}  // namespace

FastBoard play_out(const FastBoard& start, Cell first, Dice& dice) {
    FastBoard board = start;
    Cell side = first;
    Spot last = 0;
    Spot captured = 0;
    int passes = 0;
    for (auto left = 3 * board.empties().size() + 100; left > 0 && passes < 2; --left, side = other(side)) {
        last = Turn(board, side, dice).choose(last, captured);
        passes = last == 0 && board.ko() == 0 ? passes + 1 : 0;
        captured = last != 0 ? board.play(side, last) : 0;
        if (last == 0) board.pass();
    }
    return board;
}

}  // namespace kiroku::life
