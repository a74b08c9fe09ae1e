#include "engine/hindsight/variations.hpp"

#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

/// A stone that nobody answered was a move if it stood for so long.
constexpr Seconds meant{2.5};

/// Players who go back may leave a few stones out of place.
constexpr int untidy = 3;

/// The same line with `game`'s account of the moves before it branched off `old`.
Line grafted(const Line& line, const Line& old, const Line& game) {
    const std::vector<Play> kept = game.plays();
    const std::vector<Play> shared = old.plays();
    const int branch = line.shared_with(old);
    for (int i = branch; i > 0; --i) {
        const auto found = std::ranges::find(kept, shared[i - 1].id, &Play::id);
        if (found == kept.end()) continue;
        const auto trunk = static_cast<int>(found - kept.begin()) + 1;
        std::vector<Play> rest = line.plays(i);
        std::erase_if(rest, [&](const Play& play) {
            return play.id != PlayId() &&
                   std::find_if(kept.begin(), found, [&](const Play& own) { return own.id == play.id; }) != found;
        });
        return game.first(trunk).spliced(trunk, 0, rest);
    }
    return game.first(0).spliced(0, 0, line.plays());
}

/// The line up to its first stone off `game` that was no proper move.
Line as_played(const Line& line, const Line& game, const Stays& stays, const Candidates& candidates) {
    const int branch = line.shared_with(game);
    const Stay* first = nullptr;
    int kept = branch;
    for (; kept < line.size(); ++kept) {
        const Play& play = line[kept].play;
        if (play.vouched || !play.move.point) continue;
        const Stay* stay = stays.latest(*play.move.point, play.move.colour, play.when.by);
        if (stay == nullptr || stay->is_brief || line[kept].is_irregular()) break;
        const PointSet astray = candidates.backdrop(stay->came).contradicts(sets_of(line.before(kept).board()));
        if (astray.count() > untidy + std::ssize(line.before(kept).last_captures().taken)) break;
        if (kept == branch) first = stay;
    }
    const Line played = line.first(kept);
    if (lost_plays(played, game).empty()) return game.first(0);
    const bool is_lone = kept == branch + 1 && first != nullptr;
    const bool was_slid = is_lone && !is_take_back(played, game);
    return was_slid || (is_lone && first->left.after - first->came.by < meant) ? game.first(0) : played;
}

/// Whether the stones past the end of the game were lifted again before anything else happened to it.
bool was_only_tried(const Line& line, const Line& game, const Stays& stays) {
    const Play& play = line[game.size()].play;
    if (!play.move.point) return false;
    const Seconds lifted = stays.departure(*play.move.point, play.move.colour, play.when.by).by;
    const Board& board = game.position().board();
    return lifted != never && std::ranges::all_of(board.points(), [&](Point point) {
               const Stone stone = board[point];
               return !stone || stone != line.position().board()[point] ||
                      stays.departure(point, *stone, play.when.by).by > lifted;
           });
}

}  // namespace

std::vector<Line> played_variations(const GameEvidence& evidence, const Line& game, const Stays& stays,
                                    const Candidates& candidates) {
    const Decisions& decisions = evidence.decisions;
    std::vector<Line> lines = evidence.variations;
    lines.push_back(evidence.line);
    std::vector<Line> played;
    for (const Line& old : lines) {
        if (old.setup() != evidence.line.setup()) continue;
        Line line = grafted(old, evidence.line, game);
        const bool was_before_decision = newest_play(old) <= decisions.settled_at && &old != &lines.back();
        if (!was_before_decision) line = as_played(line, game, stays, candidates);
        const int branch = line.shared_with(game);
        if (branch == line.size()) continue;
        const bool may_be_counting = branch == game.size() && decisions.stopped_at == never && !was_before_decision;
        if (may_be_counting && !was_only_tried(line, game, stays)) continue;
        const auto holds_it = [&](const Line& other) { return other.shared_with(line) == line.size(); };
        if (std::ranges::none_of(played, holds_it)) played.push_back(line);
    }
    return played;
}

}  // namespace kiroku
