#include "engine/game/game.hpp"

#include <cassert>

#include "engine/life/analysis.hpp"

namespace kiroku {
namespace {

bool counts_the_same(const Record& a, const Record& b) {
    return a.terms.rules == b.terms.rules && komi(a.terms) == komi(b.terms) && a.terms.handicap == b.terms.handicap &&
           a.extra_prisoners == b.extra_prisoners && a.setup == b.setup && a.moves() == b.moves();
}

}  // namespace

Game set_up_afresh(const Game& game, const Board& setup) {
    Game fresh{.record = {game.record.terms, setup, game.record.extra_prisoners},
               .date = game.date,
               .last_play = game.last_play};
    // Edits that speak of the old board's stones mean nothing on this one.
    std::ranges::copy_if(game.history, std::back_inserter(fresh.history), [](const Amendment& amendment) {
        const Replaced& old = amendment.replaced;
        const bool is_of_details = std::holds_alternative<edit::Details>(amendment.edit) ||
                                   std::holds_alternative<edit::SetPrisoners>(amendment.edit);
        return is_of_details && !old.decided;
    });
    return fresh;
}

Points dead_stones(const Game& game, const Board& board) {
    Points marks = game.dead().value_or(Points());
    std::erase_if(marks, [&](Point point) { return !board[point]; });
    return whole_chains(board, marks);
}

bool can_be_counted(const Game& game, const Board& last) {
    return game.dead() || (game.end() && could_be_played_out(last));
}

Count count_of(const Game& game, const Position& last) {
    const Terms& terms = game.record.terms;
    const Points dead = terms.rules.removes_dead_stones ? dead_stones(game, last.board()) : Points();
    return count(last.board(), dead, prisoners(game.record, last), terms);
}

Game concluded(Game game, const Game& before) {
    Record& record = game.record;
    const std::optional<End> end = game.end();
    if (!end || end->result) {
        record.result = end ? end->result : std::nullopt;
        record.territory = {};
    } else if (end == before.end() && game.dead() == before.dead() && counts_the_same(record, before.record)) {
        record.result = before.record.result;
        record.territory = before.record.territory;
    } else {
        const Position last = replay(record);
        enter_count(record, count_of(game, last), last.board());
    }
    assert(record.result.has_value() == end.has_value());
    return game;
}

}  // namespace kiroku
