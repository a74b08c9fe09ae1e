#include "engine/tracking/heuristics.hpp"

#include "engine/rules/handicap.hpp"

namespace kiroku {
namespace {

/// A single point does not count: filling one is a real move.
bool is_in_own_territory(const Board& board, Colour colour, Point point) {
    const Area space = flood(board.size(), point, [&](Point next) { return !board[next]; });
    const auto is_own = [&](Point next) { return board[next] == colour; };
    return space.inside.size() > 1 && !space.border.empty() && std::ranges::all_of(space.border, is_own);
}

Moves new_out_of_turn(const Line& old, const Line& line) {
    Moves moves;
    for (int i = line.shared_with(old); i < line.size(); ++i) {
        if (line[i].repeat == Line::Repeat::pass && !line[i].play.vouched) moves.push_back(line[i].play.move);
    }
    return moves;
}

}  // namespace

Seconds newest_play(const Line& line) {
    Seconds newest = long_ago;
    for (int i = 0; i < line.size(); ++i) newest = std::max(newest, line[i].play.when.by);
    return newest;
}

std::vector<Play> lost_plays(const Line& old, const Line& line) {
    const int shared = old.shared_with(line);
    std::vector<Play> lost = old.plays(shared);
    for (const Play& play : line.plays(shared)) {
        if (const auto same = std::ranges::find(lost, play.move, &Play::move); same != lost.end()) lost.erase(same);
    }
    return lost;
}

bool is_take_back(const Line& old, const Line& line) {
    const std::vector<Play> lost = lost_plays(old, line);
    if (lost.size() != 1) return !lost.empty();
    const int last = old.size() - 1;
    if (lost[0] != old[last].play || !lost[0].move.point) return false;
    const auto instead = last < line.size() ? line[last].play.move.point : std::nullopt;
    return !instead || distance(*instead, *lost[0].move.point) > 1;
}

Line without_loose_end(const Line& line) {
    constexpr int smallest_bunch = 3;
    int kept = line.size();
    while (kept > 0 && line[kept - 1].repeat != Line::Repeat::handicap &&
           line[kept - 1].play.when.came_with(line[line.size() - 1].play.when)) {
        --kept;
    }
    if (line.size() - kept < smallest_bunch) kept = line.size();
    while (kept > 0 && line[kept - 1].is_irregular()) --kept;
    return line.first(kept);
}

bool looks_like_lots(const Line& line) {
    constexpr int most_guessing_stones = 2;
    const std::vector<Play> plays = line.plays();
    const auto first_white = std::ranges::find(plays, Colour::white, [](const Play& play) { return play.move.colour; });
    const auto in_handful = std::ranges::count_if(plays, [&](const Play& play) {
        return play.move.colour == Colour::white && play.when.overlaps(first_white->when);
    });
    return line.setup().stone_count() == 0 && in_handful >= 2 && line.size() <= in_handful + most_guessing_stones;
}

bool is_worth_keeping(const Line& line) {
    // Lots land in one or two bunches, and are mostly white.
    constexpr int fewest_one_by_one = 4;
    constexpr int fewest_in_turn = 10;
    int one_by_one = 1;
    int in_turn = 1;
    for (int i = 1; i < line.size(); ++i) {
        if (line[i].repeat != Line::Repeat::none) continue;
        ++in_turn;
        if (line[i - 1].play.when.precedes(line[i].play.when)) ++one_by_one;
    }
    return one_by_one >= fewest_one_by_one || in_turn >= fewest_in_turn ||
           line.position().board().stone_count() > 2 * largest_handicap;
}

bool is_cleared(const Board& played, const Board& seen) {
    constexpr int leftovers = 3;
    const int allowed = played.stone_count() / 8;
    const auto in_place =
        std::ranges::count_if(seen.points(), [&](Point point) { return seen[point] && seen[point] == played[point]; });
    return played.stone_count() > 0 && in_place <= std::min(allowed, leftovers) && seen.stone_count() <= allowed;
}

bool ends_regularly(const Line& line, int plays) {
    for (int i = std::max(line.size() - plays, 0); i < line.size(); ++i) {
        if (line[i].breach || line[i].repeat != Line::Repeat::none) return false;
    }
    return true;
}

std::size_t new_irregularities(const Line& old, const Line& line) {
    int more = 0;
    for (int i = 0; i < line.size(); ++i) more += line[i].is_irregular() ? 1 : 0;
    for (int i = 0; i < old.size(); ++i) more -= old[i].is_irregular() ? 1 : 0;
    return std::max(more, 0);
}

bool could_be_counting(const Line& old, const Explanation& explanation) {
    return !explanation.differences.missing.empty() || !new_out_of_turn(old, explanation.line).empty();
}

bool is_counting(const Line& old, const Explanation& explanation, const Count& count) {
    const Points& missing = explanation.differences.missing;
    if (std::ranges::find_first_of(missing, count.dead) != missing.end()) return true;
    return std::ranges::any_of(new_out_of_turn(old, explanation.line), [&](Move move) {
        return move.point && contains(count.territory.owned[move.colour], *move.point);
    });
}

Line without_counting(const Line& line, Window counting_began) {
    constexpr Seconds brisk{3.5};
    int kept = line.size();
    for (Window next = counting_began; kept > 0; --kept) {
        const Play& play = line[kept - 1].play;
        if (play.vouched || !play.move.point || std::chrono::abs(next.by - play.when.by) > brisk) break;
        if (!play.when.overlaps(counting_began) &&
            !is_in_own_territory(line.before(kept - 1).board(), play.move.colour, *play.move.point)) {
            break;
        }
        next = play.when;
    }
    return line.first(kept);
}

}  // namespace kiroku
