#include "engine/hindsight/variations.hpp"

#include "engine/tracking/heuristics.hpp"

namespace kiroku {
namespace {

/// A stone that nobody answered was a move if it stood for so long.
constexpr Seconds meant{2.5};

/// Players who go back may leave a few stones out of place.
constexpr int untidy = 3;

/// The same line with `main`'s account of the moves before it branched off `old`.
Line grafted(const Line& line, const Line& old, const Line& main) {
    const std::vector<Play> kept = main.plays();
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
        return main.first(trunk).spliced(trunk, 0, rest);
    }
    return main.first(0).spliced(0, 0, line.plays());
}

/// The line up to its first stone off `main` that was no proper move.
Line as_played(const Line& line, const Line& main, const Stays& stays, const Candidates& candidates) {
    const int branch = line.shared_with(main);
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
    if (lost_plays(played, main).empty()) return main.first(0);
    const bool is_lone = kept == branch + 1 && first != nullptr;
    const bool was_slid = is_lone && !is_take_back(played, main);
    return was_slid || (is_lone && first->left.after - first->came.by < meant) ? main.first(0) : played;
}

/// Whether the stones past the end of the game were lifted again before anything else happened to it.
bool was_only_tried(const Line& line, const Line& main, const Stays& stays) {
    const Play& play = line[main.size()].play;
    if (!play.move.point) return false;
    const Seconds lifted = stays.departure(*play.move.point, play.move.colour, play.when.by).by;
    const Board& board = main.position().board();
    return lifted != never && std::ranges::all_of(board.points(), [&](Point point) {
               const Stone stone = board[point];
               return !stone || stone != line.position().board()[point] ||
                      stays.departure(point, *stone, play.when.by).by > lifted;
           });
}

}  // namespace

std::vector<Line> played_variations(const GameEvidence& evidence, const Line& main, const Stays& stays,
                                    const Candidates& candidates) {
    const Decisions& decisions = evidence.decisions;
    std::vector<Line> lines = evidence.variations;
    lines.push_back(evidence.line);
    std::vector<Line> played;
    for (const Line& old : lines) {
        if (old.setup() != evidence.line.setup()) continue;
        Line line = grafted(old, evidence.line, main);
        const bool was_before_decision = newest_play(old) <= decisions.settled_at && &old != &lines.back();
        if (!was_before_decision) line = as_played(line, main, stays, candidates);
        const int branch = line.shared_with(main);
        if (branch == line.size()) continue;
        if (branch == main.size() && decisions.stopped_at == never && !was_before_decision &&
            !was_only_tried(line, main, stays))
            continue;
        const auto holds_it = [&](const Line& other) { return other.shared_with(line) == line.size(); };
        if (std::ranges::none_of(played, holds_it)) played.push_back(line);
    }
    return played;
}

}  // namespace kiroku
