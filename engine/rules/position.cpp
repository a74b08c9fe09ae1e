#include "engine/rules/position.hpp"

#include <array>

namespace kiroku {

std::string_view name(Violation violation) {
    constexpr std::array names{"occupied", "turn", "suicide", "ko", "superko"};
    return names.at(static_cast<std::size_t>(violation));
}

Game::Game(const Rules& rules, Step step) : rules_(rules), now_(std::make_shared<const Step>(std::move(step))) {}

Game::Game(const Rules& rules, Board setup, std::optional<Colour> first)
    : Game(rules, Step{nullptr, std::move(setup), first, {}, {}, {}}) {}

bool Game::stopped() const {
    const auto is_pass = [](const Step& step) { return step.move && !step.move->point; };
    return is_pass(*now_) && is_pass(*now_->before);
}

bool Game::in_cycle() const {
    return now_->move && now_->move->point && repeats(Repetition::situational_superko);
}

bool Game::repeats(Repetition repetition) const {
    for (const Step* step = now_->before.get(); step != nullptr; step = step->before.get()) {
        const bool same_turn = repetition == Repetition::positional_superko || !step->turn || step->turn == turn();
        if (same_turn && step->board == board()) return true;
    }
    return false;
}

Game Game::after(Move move) const {
    Step step{now_, board(), opponent(move.colour), move, {}, prisoners(), move_count() + 1};
    if (move.point) step.captures = place(step.board, move.colour, *move.point);
    step.prisoners[move.colour] += static_cast<int>(step.captures.taken.size());
    step.prisoners[opponent(move.colour)] += static_cast<int>(step.captures.lost.size());
    return {rules_, std::move(step)};
}

Game Game::after(const Moves& moves) const {
    Game game = *this;
    for (const Move move : moves) game = game.after(move);
    return game;
}

Game Game::edited(Board board, std::optional<Colour> turn) const {
    return {rules_, Step{nullptr, std::move(board), turn, {}, {}, prisoners(), move_count()}};
}

std::variant<Captures, Violation> judge(const Game& game, Move move) {
    if (move.point && game.board()[*move.point]) return Violation::occupied;
    if (game.turn() == opponent(move.colour)) return Violation::turn;
    if (!move.point) return Captures{};

    const Game next = game.after(move);
    const Captures& captures = next.last_captures();
    if (!captures.lost.empty() && !game.rules().allows_suicide) return Violation::suicide;
    if (captures.taken.size() == 1 && game.now_->before && game.now_->before->board == next.board()) {
        return Violation::ko;
    }
    const Repetition repetition = game.rules().repetition;
    if (repetition != Repetition::simple_ko && next.repeats(repetition)) return Violation::superko;
    return captures;
}

std::optional<Violation> violation(const Game& game, Move move) {
    const auto verdict = judge(game, move);
    const auto* broken = std::get_if<Violation>(&verdict);
    return broken != nullptr ? std::optional(*broken) : std::nullopt;
}

}  // namespace kiroku
