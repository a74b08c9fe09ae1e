#include "engine/view/teaching.hpp"

#include "engine/life/assessment.hpp"

namespace kiroku {

Hints hints_for(const Board& board, std::optional<Point> last) {
    Hints hints;
    for (const Chain& chain : chains(board)) {
        if (chain.in_atari()) hints.in_atari.insert(hints.in_atari.end(), chain.stones.begin(), chain.stones.end());
    }
    if (last && board[*last]) hints.liberties = chain_at(board, *last).liberties;
    return hints;
}

bool wants_estimate(const TableView& view) {
    const Mode mode = view.preferences.mode;
    return view.phase == Phase::playing &&
           (mode == Mode::teaching || (mode == Mode::club && view.preferences.estimate));
}

void add_teaching(TableView& view, const std::optional<Estimate>& estimate) {
    if (!wants_estimate(view)) return;
    if (view.preferences.mode == Mode::teaching) {
        view.hints = hints_for(view.board, view.last_move().value_or(Move()).point);
        if (estimate) view.hints.two_eyes = estimate->two_eyes;
        std::erase_if(view.hints.two_eyes, [&](Point point) { return !view.board[point]; });
    }
    if (estimate) view.estimate = estimate_lead(estimate->board, estimate->balance, view.prisoners, view.record.terms);
}

}  // namespace kiroku
