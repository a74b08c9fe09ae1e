#include "engine/view/teaching.hpp"

#include "engine/life/assessment.hpp"
#include "engine/life/two_eyes.hpp"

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

const Teacher::Study& Teacher::study(const Board& board) {
    if (!study_ || study_->board != board) {
        study_ = Study{board, sample_ownership(board, Effort::quick), stones_with_two_eyes(board)};
    }
    return *study_;
}

void Teacher::annotate(TableView& view) {
    const Mode mode = view.preferences.mode;
    if (mode == Mode::record_only || view.phase != Phase::playing) return;
    if (mode == Mode::teaching) view.hints = hints_for(view, study(view.board).two_eyes);
    if (mode == Mode::teaching || view.preferences.estimate) {
        view.estimate = estimate_lead(view.board, study(view.board).ownership, view.prisoners, view.record.terms);
    }
}

}  // namespace kiroku
