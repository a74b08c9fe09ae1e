#include "firmware/store/codec/version_one.hpp"

#include "engine/tracking/transcript.hpp"

namespace kiroku::codec {
namespace {

// Nobody knows when these moves were made. Times before zero keep them in order, and say so.
constexpr Seconds between_plays{20};
constexpr Seconds last_seen{-10};

Points dead_in_territory(const Record& record) {
    const Board board = replay(record).board();
    Points dead = record.territory.black;
    dead.insert(dead.end(), record.territory.white.begin(), record.territory.white.end());
    std::erase_if(dead, [&](Point point) { return !board[point]; });
    return whole_chains(board, dead);
}

}  // namespace

void complete_from_version_one(Game& game) {
    constexpr float doubtful = 0.7F;
    Record& record = game.record;
    if (std::ssize(record.entries) > 2 * longest_game) throw InputError("it has too many moves");
    Seconds time = -between_plays * (record.entries.size() + 1);
    for (Entry& entry : record.entries) {
        time += between_plays;
        entry.id = following(game.last_play);
        if (entry.remarks.inferred && &entry != &record.entries.back()) continue;
        game.last_play = entry.id;
        entry.when = {time - Seconds(1), time};
        entry.confidence = entry.remarks.doubtful ? doubtful : 1;
    }
    if (!record.result) return;

    // Version 1 does not say who ended a game, so whatever a person could have decided is taken as theirs.
    const Result::Kind kind = record.result->kind;
    Verdict& verdict =
        kind == Result::Kind::unknown || kind == Result::Kind::first_capture ? game.judged : game.decided;
    verdict = record.territory == PerColour<Points>() ? Verdict{End{record.result}}
                                                      : Verdict{End(), dead_in_territory(record)};
}

Bookmark read_version_one_bookmark(Archive archive, Game& game) {
    const Line line = line_of(game.record);
    std::string phase;
    int size = 0;
    int resumed_at = 0;
    Board seen(line.setup().size());
    Points overlooked;
    Points disowned;
    Bookmark bookmark{last_seen};
    archive.bounded("size", size, seen.size(), seen.size());
    archive.on_board(size);
    archive.field("phase", phase);
    archive.bounded("resumed_at", resumed_at, 0, 2 * longest_game);
    archive.field("seen", seen);
    archive.field("overlooked", overlooked);
    archive.field("disowned", disowned);
    archive.sparse("clock", bookmark.clock);
    archive.sparse("dead", game.decided.dead);

    bookmark.both_passed = phase == "marking";
    // It counted handicap stones as plays, unless they stood there from the start. Too low a guess costs one Undo.
    const int handicap = game.record.terms.handicap >= 2 ? game.record.setup.stone_count() : 0;
    if (const int plays = std::min(resumed_at - handicap, line.size()); plays > 0) {
        bookmark.resumed_after = line[plays - 1].play.id;
    }
    for (const Point point : seen.points()) {
        Clue clue{{.stone = seen[point], .is_known = true, .since = {last_seen, last_seen}, .last_seen = last_seen}};
        const auto play = line.find(point);
        if (play && line[*play].play.move.colour == clue.stone) clue.since = line[*play].play.when;
        if (!play && clue.stone == line.setup()[point]) clue.since = {};
        if (contains(overlooked, point)) clue.standing = Standing::overlooked;
        if (contains(disowned, point)) clue.standing = Standing::disowned;
        if (clue.standing != Standing::seen || clue.stone != line.position().board()[point]) {
            bookmark.loose.push_back({point, clue});
        }
    }
    return bookmark;
}

}  // namespace kiroku::codec
