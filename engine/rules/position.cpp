#include "engine/rules/position.hpp"

#include <array>

namespace kiroku {

std::string_view name(Violation violation) {
    constexpr std::array names{"occupied", "turn", "suicide", "ko", "superko"};
    return names.at(static_cast<std::size_t>(violation));
}

Position::Position(const Rules& rules, Node node)
    : rules_(rules), now_(std::make_shared<const Node>(std::move(node))) {}

Position::Position(const Rules& rules, Board setup, std::optional<Colour> first)
    : Position(rules, Node{nullptr, std::move(setup), first, {}, {}, {}}) {}

bool Position::stopped() const {
    const auto is_pass = [](const Node& node) { return node.move && !node.move->point; };
    return is_pass(*now_) && is_pass(*now_->before);
}

bool Position::in_cycle() const {
    return now_->move && now_->move->point && repeats(Repetition::situational_superko);
}

bool Position::repeats(Repetition repetition) const {
    for (const Node* node = now_->before.get(); node != nullptr; node = node->before.get()) {
        const bool same_turn = repetition == Repetition::positional_superko || !node->turn || node->turn == turn();
        if (same_turn && node->board == board()) return true;
    }
    return false;
}

Position Position::after(Move move) const {
    Node node{now_, board(), opponent(move.colour), move, {}, prisoners(), move_count() + 1};
    if (move.point) node.captures = place(node.board, move.colour, *move.point);
    node.prisoners[move.colour] += static_cast<int>(node.captures.taken.size());
    node.prisoners[opponent(move.colour)] += static_cast<int>(node.captures.lost.size());
    return {rules_, std::move(node)};
}

Position Position::after(const Moves& moves) const {
    Position position = *this;
    for (const Move move : moves) position = position.after(move);
    return position;
}

Position Position::edited(Board board, std::optional<Colour> turn) const {
    return {rules_, Node{nullptr, std::move(board), turn, {}, {}, prisoners(), move_count()}};
}

std::variant<Captures, Violation> judge(const Position& position, Move move) {
    if (move.point && position.board()[*move.point]) return Violation::occupied;
    if (position.turn() == opponent(move.colour)) return Violation::turn;
    if (!move.point) return Captures{};

    const Position next = position.after(move);
    const Captures& captures = next.last_captures();
    if (!captures.lost.empty() && !position.rules().allows_suicide) return Violation::suicide;
    if (captures.taken.size() == 1 && position.now_->before && position.now_->before->board == next.board()) {
        return Violation::ko;
    }
    const Repetition repetition = position.rules().repetition;
    if (repetition != Repetition::simple_ko && next.repeats(repetition)) return Violation::superko;
    return captures;
}

std::optional<Violation> violation(const Position& position, Move move) {
    const auto verdict = judge(position, move);
    const auto* broken = std::get_if<Violation>(&verdict);
    return broken != nullptr ? std::optional(*broken) : std::nullopt;
}

bool is_void(const Position& position) {
    return position.rules().repetition == Repetition::simple_ko && position.in_cycle();
}

}  // namespace kiroku
