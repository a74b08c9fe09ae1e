#include "engine/referee/ending.hpp"

#include <cmath>

namespace kiroku {
namespace {

Ending::Completeness completeness_of(const Board& board, const Assessment& assessment) {
    using Completeness = Ending::Completeness;
    if (!Ending::could_be_played_out(board)) return Completeness::in_play;
    Points neutral = find_territory(board, assessment.dead, Scoring::area).neutral;
    const auto share = [&] { return static_cast<double>(neutral.size()) / static_cast<double>(board.points().size()); };
    if (share() < 0.085 && assessment.open_borders.empty()) return Completeness::settled;
    if (share() < 0.15) return Completeness::countable;
    std::erase_if(neutral, [&](Point point) { return std::abs(assessment.ownership[point]) > 0.6F; });
    return share() < 0.085 ? Completeness::decided : Completeness::in_play;
}

}  // namespace

Ending::Ending(const Board& board)
    : board_(board),
      assessment_(assess(board)),
      dead_(assessment_.dead),
      completeness_(completeness_of(board, assessment_)) {}

bool Ending::could_be_played_out(const Board& board) {
    return 4 * board.stone_count() >= std::ssize(board.points());
}

void Ending::toggle_dead(Point point) {
    const Points chain = whole_chains(board_, {point});
    if (std::erase_if(dead_, [&](Point stone) { return contains(chain, stone); }) > 0) return;
    dead_.push_back(point);
    dead_ = whole_chains(board_, dead_);
}

void Ending::set_dead(Points dead) {
    std::erase_if(dead, [&](Point point) { return !board_[point]; });
    dead_ = whole_chains(board_, dead);
}

Count Ending::count(PerColour<int> prisoners, const Terms& terms) const {
    return kiroku::count(board_, terms.rules.removes_dead_stones ? dead_ : Points(), prisoners, terms);
}

Prompt Ending::advice(const Rules& rules) const {
    if (!assessment_.open_borders.empty()) return {Prompt::Kind::open_border, assessment_.open_borders};
    if (!rules.removes_dead_stones && !assessment_.dead.empty()) return {Prompt::Kind::dead_stones, assessment_.dead};
    const Points false_eyes = find_territory(board_, dead_, rules.scoring).false_eyes;
    return false_eyes.empty() ? Prompt() : Prompt{Prompt::Kind::false_eyes, false_eyes};
}

}  // namespace kiroku
