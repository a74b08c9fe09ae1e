#include "firmware/opponent/opponent.hpp"

namespace kiroku {

void Opponent::follow(GameId game, const TableView& view) {
    std::optional<Turn> turn;
    if (view.awaits_program) turn = {game, view.record.setup, view.record.moves()};
    if (turn == asked_) return;
    asked_ = turn;
    const int question = ++question_;
    if (!turn) return;
    const auto is_stale = [this, question] { return question_ != question; };
    worker_.post([this, is_stale, record = view.record, colour = view.turn] {
        if (is_stale()) return;
        table_.post([this, is_stale, answer = program_.ask(record, colour, is_stale)] {
            if (!is_stale()) hear_(answer);
        });
    });
}

}  // namespace kiroku
