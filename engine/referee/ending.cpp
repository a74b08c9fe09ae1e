#include "engine/referee/ending.hpp"

namespace kiroku {
namespace {

bool is_played_out(const Board& board, const Assessment& assessment) {
    const Territory territory = find_territory(board, assessment.dead, Scoring::area);
    const std::size_t points = board.points().size();
    return 4 * static_cast<std::size_t>(board.stone_count()) >= points && 8 * territory.neutral.size() <= points;
}

}  // namespace

Ending::Ending(const Board& board)
    : board_(board),
      assessment_(assess(board)),
      dead_(assessment_.dead),
      played_out_(is_played_out(board, assessment_)) {}

void Ending::toggle_dead(Point point) {
    const Points chain = whole_chains(board_, {point});
    if (std::erase_if(dead_, [&](Point stone) { return contains(chain, stone); }) > 0) return;
    dead_.push_back(point);
    dead_ = whole_chains(board_, dead_);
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
