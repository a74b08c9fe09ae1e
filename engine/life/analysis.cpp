#include "engine/life/analysis.hpp"

#include <cmath>

#include "engine/counting/territory.hpp"
#include "engine/life/assessment.hpp"
#include "engine/life/two_eyes.hpp"

namespace kiroku {
namespace {

Completeness completeness_of(const Board& board, const Assessment& assessment) {
    if (!could_be_played_out(board)) return Completeness::in_play;
    Points neutral = find_territory(board, assessment.dead, Scoring::area).neutral;
    const auto share = [&] { return static_cast<double>(neutral.size()) / static_cast<double>(board.points().size()); };
    if (share() < 0.085 && assessment.open_borders.empty()) return Completeness::settled;
    if (share() < 0.15) return Completeness::countable;
    std::erase_if(neutral, [&](Point point) { return std::abs(assessment.ownership[point]) > 0.6F; });
    return share() < 0.085 ? Completeness::decided : Completeness::in_play;
}

}  // namespace

LifeAndDeath study_life_and_death(const Board& board, const std::optional<Points>& dead) {
    Assessment found = assess(board);
    found.dead = dead.value_or(found.dead);
    return {board, found.dead, found.unsure, found.open_borders, completeness_of(board, found)};
}

Estimate estimate_of(const Board& board) {
    return {board, balance_of(sample_ownership(board, Effort::quick)), stones_with_two_eyes(board)};
}

bool could_be_played_out(const Board& board) {
    return 4 * board.stone_count() >= std::ssize(board.points());
}

}  // namespace kiroku
