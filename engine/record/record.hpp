#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/clock/time_control.hpp"
#include "engine/ids.hpp"
#include "engine/record/result.hpp"
#include "engine/record/window.hpp"
#include "engine/rules/position.hpp"

namespace kiroku {

inline constexpr int gentle_level = 0;  ///< Kiroku plays it by itself.
inline constexpr int highest_level = 10;
inline constexpr int longest_game = 5000;  ///< In moves.
inline constexpr int most_variations = 200;

/// What the players agree before a game. All of it may be corrected later.
struct Terms {
    Rules rules = rules::japanese;
    std::optional<double> komi;  ///< Without one, it follows the rules and the handicap.
    int handicap = 0;
    PerColour<std::string> names;
    PerColour<std::string> ranks;
    bool first_capture = false;  ///< The first capture wins, as in a beginner's first games.
    int captures_to_win = 1;     ///< In such a game: how many stones, in all.
    TimeControl time;
    std::optional<Colour> opponent;  ///< The colour that a program plays.
    int level = highest_level;       ///< The program's.
    std::string event;
    std::string round;
    int black_seat = 0;  ///< Quarter turns clockwise from the camera's view to Black's.

    bool operator==(const Terms&) const = default;
};

[[nodiscard]] double komi(const Terms& terms);

/// The win, if the position's last move has taken enough stones for one under these terms.
[[nodiscard]] std::optional<Result> win_by_capture(const Terms& terms, const Position& position);

/// What a reader of the record should know about one move.
struct Remarks {
    bool order_guessed = false;
    bool doubtful = false;  ///< The camera was unsure of the stone.
    bool inferred = false;  ///< A pass that nobody announced.
    bool moved = false;     ///< The stone was first seen on another point.
    bool disputed = false;  ///< What the camera saw around this move fits another record as well, or none.
    std::optional<Violation> let_stand;

    bool operator==(const Remarks&) const = default;
};

/// The remarks as sentences, or nothing if there are none.
[[nodiscard]] std::string in_words(const Remarks& remarks, Language language = {});

struct Entry {
    Move move;
    Remarks remarks;
    bool vouched = false;  ///< The players said so.
    std::optional<TimeLeft> time_left;
    PlayId id{};  ///< An inferred pass has that of the play after it.
    Window when;
    float confidence = 1;

    bool operator==(const Entry&) const = default;
};

/// Whether the players should have a look at a move.
[[nodiscard]] inline bool is_in_doubt(const Entry& entry) {
    const Remarks& remarks = entry.remarks;
    return !entry.vouched && (remarks.doubtful || remarks.order_guessed || remarks.moved || remarks.disputed);
}

/// Only the plays, without the passes that nobody announced.
[[nodiscard]] std::vector<Entry> without_inferred(std::vector<Entry> entries);

/// Gives each turn the time that its player had left, if `from` has that turn too. The first one there counts.
void copy_times(const std::vector<Entry>& from, std::vector<Entry>& entries);

/// One game, as it is saved.
struct Record {
    Terms terms;
    Board setup{19};
    PerColour<int> extra_prisoners;  ///< Taken before the record starts.
    std::vector<Entry> entries;
    std::vector<Moves> variations;  ///< Each from the first move.
    std::optional<Result> result;
    PerColour<Points> territory;    ///< Once counted, with the points of dead stones.
    bool lacks_variations = false;  ///< The players tried more than are kept.
    std::vector<Moves> solutions;   ///< Of a problem whose file says which of its lines are right.
    std::string task;               ///< What a problem's file asks for.

    [[nodiscard]] Moves moves() const;
    bool operator==(const Record&) const = default;
};

/// Whether no move has been made, and no result given.
[[nodiscard]] inline bool is_blank(const Record& record) {
    return record.entries.empty() && !record.result;
}

[[nodiscard]] inline bool is_won_by_capture(const Record& record) {
    return record.result && record.result->kind == Result::Kind::first_capture;
}

/// The record as Black saw it, which is how records are drawn.
[[nodiscard]] Record from_blacks_seat(Record record);

/// What people call a point of this game, on every screen and in its files: "D16", as Black saw it.
[[nodiscard]] std::string label(Point point, const Record& record);

/// The position after the record's last move.
[[nodiscard]] Position replay(const Record& record);

/// The stones that each player has captured, in the record and before it.
[[nodiscard]] PerColour<int> prisoners(const Record& record, const Position& position);

}  // namespace kiroku
