#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/board/chain.hpp"
#include "engine/rules/rules.hpp"

namespace kiroku {

struct Move {
    Colour colour = Colour::black;
    std::optional<Point> point;  ///< Nothing for a pass.

    [[nodiscard]] static Move pass(Colour colour) { return {colour, std::nullopt}; }
    bool operator==(const Move&) const = default;
};

using Moves = std::vector<Move>;

enum class Violation { occupied, turn, suicide, ko, superko };

[[nodiscard]] std::string_view name(Violation violation);

/// A position with its history. It never changes: playing gives another, which shares the history.
class Position {
public:
    /// Without a `first` player, either may start.
    Position(const Rules& rules, Board setup, std::optional<Colour> first = std::nullopt);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return now_->board; }
    [[nodiscard]] std::optional<Colour> turn() const { return now_->turn; }
    [[nodiscard]] int move_count() const { return now_->move_count; }
    [[nodiscard]] std::optional<Move> last_move() const { return now_->move; }
    [[nodiscard]] const Captures& last_captures() const { return now_->captures; }

    /// How many stones each player has captured.
    [[nodiscard]] PerColour<int> prisoners() const { return now_->prisoners; }

    /// Whether the last two moves were passes.
    [[nodiscard]] bool stopped() const;

    /// Whether the last stone brought back an earlier position, with the same player to move.
    [[nodiscard]] bool in_cycle() const;

    /// Plays a move, legal or not: a record holds what happened.
    [[nodiscard]] Position after(Move move) const;
    [[nodiscard]] Position after(const Moves& moves) const;

    /// Replaces the stones and the turn without a move, as SGF set-up does.
    [[nodiscard]] Position edited(Board board, std::optional<Colour> turn) const;

    friend std::variant<Captures, Violation> judge(const Position& position, Move move);

private:
    struct Node {
        std::shared_ptr<const Node> before;
        Board board;
        std::optional<Colour> turn;
        std::optional<Move> move;
        Captures captures;
        PerColour<int> prisoners;
        int move_count = 0;
    };

    Position(const Rules& rules, Node node);

    /// Whether the position has stood before, with the same player to move if that matters.
    [[nodiscard]] bool repeats(Repetition repetition) const;

    Rules rules_;
    std::shared_ptr<const Node> now_;
};

/// What a move would do, without playing it.
[[nodiscard]] std::variant<Captures, Violation> judge(const Position& position, Move move);

/// The rule that a move would break, if any.
[[nodiscard]] std::optional<Violation> violation(const Position& position, Move move);

/// Whether the position has come round again, under rules that then give no result.
[[nodiscard]] bool is_void(const Position& position);

}  // namespace kiroku
