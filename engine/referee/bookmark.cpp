#include "engine/referee/bookmark.hpp"

namespace kiroku {
namespace {

constexpr Seconds between_plays{20};

}  // namespace

Line line_of(const Record& record) {
    constexpr float doubtful = clear_from - 0.1F;
    std::vector<Play> plays;
    Seconds time = -between_plays * (record.entries.size() + 1);
    for (const Entry& entry : record.entries) {
        time += between_plays;
        const Remarks& remarks = entry.remarks;
        if (remarks.inferred) continue;
        plays.push_back({.move = entry.move,
                         .when = {time - Seconds(1), time},
                         .confidence = remarks.doubtful ? doubtful : 1,
                         .vouched = entry.vouched,
                         .moved = remarks.moved,
                         .guessed = remarks.order_guessed,
                         .id = PlayId{static_cast<int>(plays.size()) + 1}});
    }
    return Line(record.terms.rules, record.setup).spliced(0, 0, plays);
}

Facts facts_of(const Bookmark& bookmark, const Line& line) {
    const Seconds last_seen = -between_plays / 2;
    Facts facts(bookmark.seen.size());
    for (const Point point : facts.points()) {
        Fact& fact = facts[point];
        fact = {.stone = bookmark.seen[point], .is_known = true, .last_seen = last_seen};
        const auto play = line.find(point);
        if (play && line[*play].play.move.colour == fact.stone) {
            fact.since = line[*play].play.when;
        } else if (play || fact.stone != line.setup()[point]) {
            fact.since = {last_seen, last_seen};
        }
    }
    return facts;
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

}  // namespace kiroku
