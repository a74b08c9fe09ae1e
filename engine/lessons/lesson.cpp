#include "engine/lessons/lesson.hpp"

#include <algorithm>

namespace kiroku {
namespace {

Lesson problem_from(const Record& record) {
    Lesson lesson{
        .task = verbatim(record.task), .rules = record.terms.rules, .setup = record.setup, .lines = {record.moves()}};
    lesson.pupil = record.entries.front().move.colour;
    lesson.solutions = record.solutions.empty() ? lesson.lines : record.solutions;
    for (const auto& more : {record.variations, record.solutions}) {
        lesson.lines.insert(lesson.lines.end(), more.begin(), more.end());
    }
    return lesson;
}

/// How far the points must go along one axis to keep their distance from the nearer edge. Nothing if they would
/// touch the other edge, on either board.
std::optional<int> shift(const Points& points, int Point::*axis, int from, int to) {
    const auto [low, high] = std::ranges::minmax(points, {}, axis);
    const int reach_from_start = high.*axis + 1;
    const int reach_from_end = from - low.*axis;
    if (std::min(reach_from_start, reach_from_end) >= std::min(from, to)) return std::nullopt;
    return reach_from_start <= reach_from_end ? 0 : to - from;
}

}  // namespace

Lesson lesson_from(const Record& record, Lesson::Kind kind, std::optional<int> moves, std::optional<Colour> pupil) {
    const Moves all = record.moves();
    const auto count = static_cast<int>(all.size());
    const bool is_position = kind == Lesson::Kind::position;
    require(is_position || count > 0, say::no_moves_to_teach);
    if (kind == Lesson::Kind::problem) return problem_from(record);

    const int first = moves.value_or(is_position ? count : 0);
    require(first >= 0 && first <= count, say::no_such_move(count, first));
    require(is_position || first < count, say::no_moves_after(first));
    const Position start = Position(record.terms.rules, record.setup).after(Moves(all.begin(), all.begin() + first));
    require(!is_position || start.board().stone_count() > 0, say::no_stones_to_lay_out);
    return {.kind = kind,
            .moral = record.result ? in_words(*record.result) : Phrase(),
            .rules = record.terms.rules,
            .setup = start.board(),
            .prisoners = prisoners(record, start),
            .moves_before = first,
            .lines = {Moves(is_position ? all.end() : all.begin() + first, all.end())},
            .pupil = pupil};
}

Points points_of(const Lesson& lesson) {
    PointMap<bool> used(lesson.setup.size());
    for (const Point point : used.points()) used[point] = lesson.setup[point].has_value();
    for (const Moves& line : lesson.lines) {
        for (const Move move : line) {
            if (move.point) used[*move.point] = true;
        }
    }
    return used.where([](bool is_used) { return is_used; });
}

std::optional<Lesson> fitted(Lesson lesson, int size, int quarter_turns) {
    const Board old = lesson.setup;
    Point offset;
    if (old.size() != size) {
        const Points points = points_of(lesson);
        if (lesson.kind != Lesson::Kind::problem || points.empty()) return std::nullopt;
        const auto across = shift(points, &Point::column, old.size(), size);
        const auto down = shift(points, &Point::row, old.size(), size);
        if (!across || !down) return std::nullopt;
        offset = {*across, *down};
    }
    const auto moved = [&](Point point) {
        return turned({point.column + offset.column, point.row + offset.row}, size, quarter_turns);
    };
    const auto move_line = [&](Moves& line) {
        for (Move& move : line) move.point = move.point ? std::optional(moved(*move.point)) : std::nullopt;
    };
    lesson.setup = Board(size);
    for (const Point point : old.points()) {
        if (old[point]) lesson.setup.set(moved(point), old[point]);
    }
    std::ranges::for_each(lesson.lines, move_line);
    std::ranges::for_each(lesson.solutions, move_line);
    return lesson;
}

}  // namespace kiroku
