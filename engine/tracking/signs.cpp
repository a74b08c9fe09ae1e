#include "engine/tracking/signs.hpp"

namespace kiroku {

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

bool ends_in_a_bunch(const Line& line) {
    const int size = line.size();
    return size >= 3 && line[size - 1].repeat != Line::Repeat::handicap &&
           std::chrono::abs(line[size - 1].play.when.by - line[size - 3].play.when.by) < Seconds(0.9);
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

bool is_counting(const Explanation& explanation, const Count& count) {
    const Points& missing = explanation.differences.missing;
    if (std::ranges::find_first_of(missing, count.dead) != missing.end()) return true;
    if (!explanation.attempt || explanation.attempt->reason != Violation::turn) return false;
    const auto [colour, point] = explanation.attempt->play.move;
    return point && contains(count.territory.owned[colour], *point);
}

Line without_prisoners(const Line& line, Seconds counting_began) {
    constexpr Seconds brisk{3.5};
    int kept = line.size();
    for (Seconds next = counting_began; kept > 0; --kept) {
        const Play& play = line[kept - 1].play;
        const Board& board = line.before(kept - 1).board();
        if (play.vouched || !play.move.point || std::chrono::abs(next - play.when.by) > brisk) break;
        const Area space = flood(board.size(), *play.move.point, [&](Point point) { return !board[point]; });
        const auto is_own = [&](Point point) { return board[point] == play.move.colour; };
        if (space.inside.size() < 2 || space.border.empty() || !std::ranges::all_of(space.border, is_own)) break;
        next = play.when.by;
    }
    return line.first(kept);
}

}  // namespace kiroku
