#include <charconv>
#include <cstdio>

#include <fmt/format.h>

#include "firmware/store/codec/spelling.hpp"

namespace kiroku::codec {
namespace {

using ResultKind = Result::Kind;

constexpr int most_points = largest_size * largest_size;

std::string point_word(Point point) {
    return {static_cast<char>('a' + point.column), static_cast<char>('a' + point.row)};
}

Point point_spelled(const Archive& archive, std::string_view word) {
    archive.check(word.size() == 2, "a point is not two letters");
    const Point point{word[0] - 'a', word[1] - 'a'};
    archive.check(on_board(point, archive.size()), "a point is off the board");
    return point;
}

/// "Bdd", or "B" for a pass.
std::string move_word(Move move) {
    return (move.colour == Colour::black ? "B" : "W") + (move.point ? point_word(*move.point) : "");
}

Move move_spelled(const Archive& archive, std::string_view word) {
    archive.check(word.starts_with('B') || word.starts_with('W'), "a move has no colour");
    const Colour colour = word[0] == 'B' ? Colour::black : Colour::white;
    return word.size() == 1 ? Move::pass(colour) : Move{colour, point_spelled(archive, word.substr(1))};
}

std::string duration_word(Seconds length) {
    const auto seconds = static_cast<int>(length.count());
    return seconds % 60 == 0 ? fmt::format("{}m", seconds / 60) : fmt::format("{}s", seconds);
}

/// "none", "30m", "20m+10s", "30m+5x30s" or "30m+15/5m".
std::string clock_word(const TimeControl& control) {
    using Kind = TimeControl::Kind;
    if (control.kind == Kind::none) return "none";
    if (control.kind == Kind::absolute) return duration_word(control.main_time);
    const std::string count = control.kind == Kind::fischer
                                  ? ""
                                  : fmt::format("{}{}", control.count, control.kind == Kind::byo_yomi ? 'x' : '/');
    return fmt::format("{}+{}{}", duration_word(control.main_time), count, duration_word(control.period));
}

TimeControl clock_spelled(const Archive& archive, const std::string& word) {
    using Kind = TimeControl::Kind;
    std::array<int, 3> numbers{};
    std::array<char, 3> marks{};
    const auto length = [&](std::size_t i) { return Seconds(numbers.at(i) * (marks.at(i) == 'm' ? 60 : 1)); };
    auto& [main, second, third] = numbers;
    auto& [main_unit, second_mark, third_unit] = marks;
    const int found =
        std::sscanf(word.c_str(), "%6d%c+%6d%c%6d%c", &main, &main_unit, &second, &second_mark, &third, &third_unit);
    TimeControl control;
    if (found == 2) control = {Kind::absolute, length(0)};
    if (found == 4) control = {Kind::fischer, length(0), length(1)};
    if (found == 6) control = {second_mark == 'x' ? Kind::byo_yomi : Kind::canadian, length(0), length(2), second};
    archive.check(clock_word(control) == word && main >= 0 && second >= 0 && (found < 6 || (second > 0 && third > 0)),
                  "a clock is misspelled");
    return control;
}

/// "B+3.5", "W+R", "B+T", "0", "Void" or "?". A margin has as many digits as it takes to be exact.
std::string result_word(const Result& result) {
    const std::string winner = result.winner == Colour::black ? "B+" : "W+";
    std::array<char, 400> digits{};
    switch (result.kind) {
        case ResultKind::points:
            return winner +
                   std::string(
                       digits.data(),
                       std::to_chars(digits.begin(), digits.end(), result.margin, std::chars_format::fixed).ptr);
        case ResultKind::first_capture:
        case ResultKind::forfeit:
        case ResultKind::resignation: return winner + 'R';
        case ResultKind::time: return winner + 'T';
        case ResultKind::draw: return "0";
        case ResultKind::no_result: return "Void";
        case ResultKind::unknown: break;
    }
    return "?";
}

Result result_spelled(const Archive& archive, const std::string& word) {
    const Colour winner = word.starts_with('W') ? Colour::white : Colour::black;
    for (const ResultKind kind :
         {ResultKind::resignation, ResultKind::time, ResultKind::draw, ResultKind::no_result, ResultKind::unknown}) {
        if (result_word({kind, winner}) == word) return {kind, winner};
    }
    archive.check(word.starts_with("B+") || word.starts_with("W+"), "a result is misspelled");
    double margin = 0;
    const char* end = word.data() + word.size();
    archive.check(std::from_chars(word.data() + 2, end, margin).ptr == end && margin > 0 && margin < 1e9,
                  "a margin is misspelled");
    return {ResultKind::points, winner, margin};
}

}  // namespace

void spell(Archive& archive, Colour& colour) {
    archive.word(colour, {{Colour::black, "B"}, {Colour::white, "W"}});
}

void spell(Archive& archive, Point& point) {
    archive.text(point, point_word, [&](const std::string& word) { return point_spelled(archive, word); });
}

void spell(Archive& archive, Move& move) {
    archive.text(move, move_word, [&](const std::string& word) { return move_spelled(archive, word); });
}

/// Each move is followed by a space.
void spell(Archive& archive, Moves& moves) {
    const auto write = [](const Moves& line) {
        std::string words;
        for (const Move move : line) words += move_word(move) + ' ';
        return words;
    };
    archive.text(moves, write, [&](std::string_view words) {
        Moves line;
        for (std::size_t at = 0, end = 0; at < words.size(); at = end + 1) {
            end = std::min(words.find(' ', at), words.size());
            line.push_back(move_spelled(archive, words.substr(at, end - at)));
        }
        return line;
    });
}

void spell(Archive& archive, Board& board) {
    PerColour<Points> stones{board.stones(Colour::black), board.stones(Colour::white)};
    spell(archive, stones);
    if (!archive.is_reading()) return;
    board = Board(archive.size());
    for (const Colour colour : both_colours) board.set(stones[colour], colour);
}

/// Null stands for a time before anything was seen.
void spell(Archive& archive, Seconds& time) {
    if (archive.is_reading() ? archive.node().is_null() : time == long_ago) return void(time = long_ago);
    double count = time.count();
    spell(archive, count);
    archive.check(std::abs(count) < 1e10, "a time is out of range");
    time = Seconds(count);
}

void spell(Archive& archive, Window& window) {
    std::vector<Seconds> ends{window.after, window.by};
    spell(archive, ends);
    archive.check(ends.size() == 2, "a window has not two ends");
    window = {ends[0], ends[1]};
}

void spell(Archive& archive, TimeControl& control) {
    archive.text(control, clock_word, [&](const std::string& word) { return clock_spelled(archive, word); });
}

void spell(Archive& archive, TimeLeft& left) {
    archive.field("seconds", left.time);
    archive.check(left.time != long_ago, "a clock has no time");
    archive.bounded("count", left.count, 0, 1'000'000);
}

void spell(Archive& archive, Clock& clock) {
    archive.field("time", clock.control);
    archive.field("paused", clock.paused);
    spell(archive, clock.left);
}

void spell(Archive& archive, Rules& rules) {
    archive.word(rules, {{rules::japanese, "japanese"},
                         {rules::korean, "korean"},
                         {rules::chinese, "chinese"},
                         {rules::aga, "aga"},
                         {rules::new_zealand, "new-zealand"},
                         {rules::tromp_taylor, "tromp-taylor"},
                         {rules::mindlounge, "mindlounge"},
                         {rules::ing, "ing"}});
}

void spell(Archive& archive, Terms& terms) {
    archive.field("rules", terms.rules);
    archive.sparse("komi", terms.komi);
    archive.check(std::abs(terms.komi.value_or(0)) < 1e6, "the komi is out of range");
    archive.bounded("handicap", terms.handicap, 0, most_points);
    archive.field("black", terms.names.black);
    archive.field("white", terms.names.white);
    archive.field("black_rank", terms.ranks.black);
    archive.field("white_rank", terms.ranks.white);
    archive.field("event", terms.event);
    archive.field("round", terms.round);
    archive.field("time", terms.time);
    archive.field("first_capture", terms.first_capture);
    archive.sparse("captures", terms.captures_to_win, 1);
    archive.at(archive.node()["opponent"])
        .word(terms.opponent, {{Stone(), ""}, {Colour::black, "B"}, {Colour::white, "W"}});
    archive.bounded("level", terms.level, 0, 10);
    archive.bounded("black_seat", terms.black_seat, 0, 3);
}

void spell(Archive& archive, Violation& violation) {
    archive.word(violation, {{Violation::occupied, "occupied"},
                             {Violation::turn, "turn"},
                             {Violation::suicide, "suicide"},
                             {Violation::ko, "ko"},
                             {Violation::superko, "superko"}});
}

void spell(Archive& archive, Entry& entry) {
    archive.field("move", entry.move);
    archive.sparse("id", entry.id);
    archive.sparse("when", entry.when);
    archive.sparse("confidence", entry.confidence, 1);
    archive.sparse("guessed", entry.remarks.order_guessed);
    archive.sparse("doubtful", entry.remarks.doubtful);
    archive.sparse("inferred", entry.remarks.inferred);
    archive.sparse("moved", entry.remarks.moved);
    archive.sparse("disputed", entry.remarks.disputed);
    archive.sparse("let_stand", entry.remarks.let_stand);
    archive.sparse("vouched", entry.vouched);
    archive.sparse("left", entry.time_left);
}

void spell_result(Archive& archive, std::optional<Result>& result) {
    std::optional<std::string> word = result ? std::optional(result_word(*result)) : std::nullopt;
    bool by_first_capture = result && result->kind == ResultKind::first_capture;
    bool by_forfeit = result && result->kind == ResultKind::forfeit;
    archive.sparse("result", word);
    archive.sparse("by_first_capture", by_first_capture);
    archive.sparse("by_forfeit", by_forfeit);
    if (!word) return;
    Result found = result_spelled(archive, *word);
    if (by_first_capture) found.kind = ResultKind::first_capture;
    if (by_forfeit) found.kind = ResultKind::forfeit;
    result = found;
}

void spell(Archive& archive, Record& record) {
    int size = record.setup.size();
    archive.bounded("size", size, 2, largest_size);
    archive.on_board(size);
    archive.field("terms", record.terms);
    archive.field("setup", record.setup);
    archive.field("extra_prisoners", record.extra_prisoners);
    archive.field("territory", record.territory);
    archive.sparse("entries", record.entries);
    archive.sparse("variations", record.variations);
    archive.sparse("lacks_variations", record.lacks_variations);
    archive.sparse("solutions", record.solutions);
    archive.sparse("task", record.task);
    spell_result(archive, record.result);
}

}  // namespace kiroku::codec
