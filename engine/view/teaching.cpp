#include "engine/view/teaching.hpp"

#include "engine/life/assessment.hpp"

namespace kiroku {
namespace {

Hints hints_for(const TableView& view, const Points& two_eyes) {
    Hints hints{.two_eyes = two_eyes};
    for (const Chain& chain : chains(view.board)) {
        if (chain.in_atari()) hints.in_atari.insert(hints.in_atari.end(), chain.stones.begin(), chain.stones.end());
    }
    const auto last = view.record.entries.empty() ? std::nullopt : view.record.entries.back().move.point;
    if (last && view.board[*last]) hints.liberties = chain_at(view.board, *last).liberties;
    return hints;
}

}  // namespace

bool wants_estimate(const TableView& view) {
    const Mode mode = view.preferences.mode;
    return view.phase == Phase::playing &&
           (mode == Mode::teaching || (mode == Mode::club && view.preferences.estimate));
}

void add_teaching(TableView& view, const std::optional<Estimate>& estimate) {
    if (!wants_estimate(view)) return;
    if (view.preferences.mode == Mode::teaching) {
        Points two_eyes = estimate ? estimate->two_eyes : Points();
        std::erase_if(two_eyes, [&](Point point) { return !view.board[point]; });
        view.hints = hints_for(view, two_eyes);
    }
    if (estimate) view.estimate = estimate_lead(estimate->board, estimate->balance, view.prisoners, view.record.terms);
}

}  // namespace kiroku
