#include "firmware/opponent/opponent.hpp"

#include "engine/lessons/gentle_player.hpp"

namespace kiroku {

void Opponent::follow(GameId game, const TableView& view) {
    std::optional<Situation> situation;
    if (view.awaits_program) situation = {game, view.record.setup, view.record.moves()};
    if (situation == asked_) return;
    asked_ = situation;
    const int question = ++question_;
    if (!situation) return;
    const auto is_stale = [this, question] { return question_ != question; };
    worker_.post([this, is_stale, record = view.record, colour = view.turn] {
        if (is_stale()) return;
        const command::ProgramAnswer answer = record.terms.level == gentle_level
                                                  ? command::ProgramAnswer{"Kiroku", gentle_move(record, colour)}
                                                  : program_.ask(record, colour, is_stale);
        table_.post([this, is_stale, answer] {
            if (!is_stale()) hear_(answer);
        });
    });
}

}  // namespace kiroku
