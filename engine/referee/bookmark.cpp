#include "engine/referee/bookmark.hpp"

namespace kiroku {

std::vector<Bookmark::Loose> loose_points(const Board& recorded, const Marks& marks, const Witness& witness) {
    const Clues clues = marks.applied_to(witness.facts());
    std::vector<Bookmark::Loose> loose;
    for (const Point point : clues.points()) {
        const Clue& clue = clues[point];
        const bool is_plain = clue.is_known && clue.standing == Standing::seen && clue.last_seen >= witness.last_look();
        if (!is_plain || clue.stone != recorded[point]) loose.push_back({point, clue});
    }
    return loose;
}

Facts facts_of(const Bookmark& bookmark, const Line& line) {
    const Board& board = line.position().board();
    Facts facts(board.size());
    for (const Point point : facts.points()) {
        facts[point] = {.stone = board[point], .is_known = true, .last_seen = bookmark.time};
        const auto play = board[point] ? line.find(point) : line.find_capture(point);
        if (play) facts[point].since = line[*play].play.when;
    }
    for (const auto& [point, clue] : bookmark.loose) facts[point] = static_cast<const Fact&>(clue);
    return facts;
}

Marks marks_of(const Bookmark& bookmark, const Facts& facts) {
    Marks marks(facts.size());
    for (const auto& [point, clue] : bookmark.loose) marks.set({point}, clue.standing, facts);
    return marks;
}

bool is_same_game(const Facts& before, const Facts& now) {
    constexpr int most_moves_missed = 20;
    if (before.size() != now.size()) return false;
    int stayed = 0;
    int gone = 0;
    int came = 0;
    for (const Point point : now.points()) {
        if (!now[point].is_known) continue;
        if (before[point].stone) ++(before[point].stone == now[point].stone ? stayed : gone);
        if (!before[point].stone && now[point].stone) ++came;
    }
    return stayed >= 2 * gone && came <= most_moves_missed;
}

bool is_same_game(const Board& before, const Facts& now) {
    Facts facts(before.size());
    for (const Point point : facts.points()) facts[point].stone = before[point];
    return is_same_game(facts, now);
}

}  // namespace kiroku
