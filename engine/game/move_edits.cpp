#include "engine/game/move_edits.hpp"

#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

using Entries = std::vector<Entry>;

/// How many plays come before a numbered move. `past_end` is how far after the last one the number may be.
int plays_before(const Record& record, MoveNumber move, int past_end = 0) {
    const int number = number_of(move);
    const auto count = static_cast<int>(record.entries.size());
    require(number >= 1 && number <= count + past_end, say::no_such_move(count, number));
    return static_cast<int>(std::count_if(record.entries.begin(), record.entries.begin() + number - 1,
                                          [](const Entry& entry) { return !entry.remarks.inferred; }));
}

int index_of_play(const Record& record, MoveNumber move) {
    const int index = plays_before(record, move);
    require(!record.entries[number_of(move) - 1].remarks.inferred, say::only_inferred(number_of(move)));
    return index;
}

void check_point(const Record& record, std::optional<Point> point) {
    require(!point || on_board(*point, record.setup.size()), say::off_the_board);
}

auto stones_on_stones(const Record& record) {
    return std::ranges::count(record.entries, Violation::occupied,
                              [](const Entry& entry) { return entry.remarks.let_stand; });
}

/// The record with other plays. Each keeps the time that its player had left, as `timed` has it.
Record rewritten(const Record& old, const Board& setup, const std::vector<Play>& plays, const Entries& timed) {
    // With no terms, no handicap stone is still expected: those are in the set-up already.
    const Record written = transcribe(Line(old.terms.rules, setup).spliced(0, 0, plays), {}, {});
    Record record = old;
    record.entries = written.entries;
    record.setup = written.setup;
    if (record.setup != old.setup) record.terms.handicap = written.terms.handicap;
    copy_times(timed, record.entries);

    // Other breaches of the rules are only remarked on, but no program could open a record with this one.
    require(stones_on_stones(record) <= stones_on_stones(old), say::stone_on_stone);
    require(std::ssize(record.entries) <= std::max<std::ptrdiff_t>(longest_game, std::ssize(old.entries)),
            say::too_many_moves(longest_game));
    return record;
}

/// The play at `index` keeps its place from now on. The newer ones stay open to the camera.
Record pinned(const Record& old, std::vector<Play> plays, int index) {
    if (index < std::ssize(plays)) plays[index].vouched = true;
    return rewritten(old, old.setup, plays, old.entries);
}

/// When a play that nobody saw must have been made.
Window gap_at(const std::vector<Play>& plays, int index, Seconds now) {
    const Seconds by = index < std::ssize(plays) ? plays[index].when.by : now;
    if (index == 0) return {by, by};
    const Seconds after = plays[index - 1].when.by;
    return {after, std::max(after, by)};
}

}  // namespace

Record corrected(const Record& record, const edit::InsertMove& insert, PlayId id, Seconds now) {
    const int index = plays_before(record, insert.number, 1);
    check_point(record, insert.move.point);
    std::vector<Play> plays = plays_of(record.entries);
    plays.insert(plays.begin() + index,
                 {.move = insert.move, .when = gap_at(plays, index, now), .vouched = true, .id = id});
    return pinned(record, plays, index + 1);
}

Record corrected(const Record& record, const edit::RelocateMove& relocate) {
    const int index = index_of_play(record, relocate.number);
    check_point(record, relocate.to);
    std::vector<Play> plays = plays_of(record.entries);
    plays[index].move.point = relocate.to;
    plays[index].moved = false;
    return pinned(record, plays, index);
}

Record corrected(const Record& record, const edit::DeleteMove& erase) {
    const int index = index_of_play(record, erase.number);
    std::vector<Play> plays = plays_of(record.entries);
    plays.erase(plays.begin() + index);
    return pinned(record, plays, index);
}

Record corrected(const Record& record, const edit::SwapMoves& swap) {
    const int first = index_of_play(record, swap.first);
    const int second = index_of_play(record, swap.second);
    std::vector<Play> plays = plays_of(record.entries);
    std::swap(plays[first], plays[second]);
    plays[second].vouched = true;
    Record swapped = pinned(record, plays, first);
    require(swapped.entries.size() <= record.entries.size() && swapped.setup == record.setup,
            say::swap_breaks_turns(number_of(swap.first), number_of(swap.second)));
    return swapped;
}

Points dead_after_correction(const Game& before, const Record& after) {
    const Board old = replay(before.record).board();
    const Points were_dead = dead_stones(before, old);
    PointMap<Point> came_from(old.size());
    for (const Point point : old.points()) came_from[point] = point;
    for (const Entry& entry : after.entries) {
        const auto is_same = [&](const Entry& other) { return other.id == entry.id && other.move.point; };
        const auto was = std::ranges::find_if(before.record.entries, is_same);
        if (!entry.move.point || was == before.record.entries.end()) continue;
        came_from[*entry.move.point] = was->move.point.value_or(Point());
    }

    const Board board = replay(after).board();
    Points dead;
    for (const Chain& chain : chains(board)) {
        int lead = 0;
        for (const Point stone : chain.stones) {
            if (old[came_from[stone]] == chain.colour) lead += contains(were_dead, came_from[stone]) ? 1 : -1;
        }
        if (lead > 0) dead.push_back(chain.stones.front());
    }
    return whole_chains(board, dead);
}

Record rejudged(Record record) {
    const Line line = line_of(record);
    int index = 0;
    for (Entry& entry : record.entries) {
        if (!entry.remarks.inferred) entry.remarks.let_stand = line[index++].breach;
    }
    return record;
}

std::optional<Replaced::Plays> replaced_plays(const Record& before, const Record& after) {
    const auto same = [](const Entry& a, const Entry& b) {
        return a.id == b.id && a.move == b.move && a.vouched == b.vouched && a.remarks.moved == b.remarks.moved;
    };
    Entries old = without_inferred(before.entries);
    Entries now = without_inferred(after.entries);
    for (; !old.empty() && !now.empty() && same(old.back(), now.back()); old.pop_back()) now.pop_back();
    if (old.empty() && now.empty()) return std::nullopt;

    const auto [from_old, from_now] = std::ranges::mismatch(old, now, same);
    Replaced::Plays plays{from_old == old.begin() ? PlayId() : std::prev(from_old)->id, {from_old, old.end()}};
    std::ranges::transform(from_now, now.end(), std::back_inserter(plays.added), &Entry::id);
    std::ranges::copy_if(before.entries, std::back_inserter(plays.passes), [&](const Entry& entry) {
        return entry.remarks.inferred && entry.time_left && std::ranges::count(after.entries, entry) == 0;
    });
    return plays;
}

Record restored(const Record& record, const Replaced::Plays& plays, const Board& setup) {
    Entries entries = without_inferred(record.entries);
    auto from = entries.begin();
    if (plays.after != PlayId()) {
        from = std::ranges::find(entries, plays.after, &Entry::id);
        require(from != entries.end(), say::moves_have_changed);
        ++from;
    }
    const auto [until, lacking] =
        std::ranges::mismatch(from, entries.end(), plays.added.begin(), plays.added.end(), {}, &Entry::id);
    require(lacking == plays.added.end(), say::moves_have_changed);
    entries.insert(entries.erase(from, until), plays.removed.begin(), plays.removed.end());
    for (const Entry& back : plays.removed) {
        require(std::ranges::count(entries, back.id, &Entry::id) == 1, say::moves_have_changed);
    }

    Entries timed = plays.removed;
    timed.insert(timed.end(), plays.passes.begin(), plays.passes.end());
    timed.insert(timed.end(), record.entries.begin(), record.entries.end());
    return rewritten(record, setup, plays_of(entries), timed);
}

}  // namespace kiroku
