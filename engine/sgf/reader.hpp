#pragma once

#include <map>
#include <vector>

#include "engine/record/record.hpp"
#include "engine/rules/oddity.hpp"
#include "engine/sgf/parser.hpp"

namespace kiroku::sgf {

struct IllegalMove {
    int number;  ///< From 1.
    Move move;
    Violation reason;

    bool operator==(const IllegalMove&) const = default;
};

/// A game's main line, played through.
struct Replay {
    Position position;
    PerColour<int> prisoners;
    std::vector<IllegalMove> illegal;
    std::vector<Position> history;  ///< Every position from the empty board on: after each move, and after each set-up.
    std::map<int, Oddity> oddities;  ///< Of legal moves, by their numbers.
};

/// The terms that a game states, at face value, with the defaults for the rest. Throws InputError with the line.
[[nodiscard]] Terms read_terms(const Tree& tree);

/// The first value of a property on the main line, such as "DT", or nothing.
[[nodiscard]] std::string read_text(const Tree& tree, std::string_view name);

/// Nothing if `RE` is missing or cannot be read. It tells a win by capturing from a resignation.
[[nodiscard]] std::optional<Result> read_result(const Tree& tree, const Terms& terms, const Position& last);

/// The main line's comments, by the number of moves that have been played.
[[nodiscard]] std::map<int, std::string> read_comments(const Tree& tree);

/// `TB` and `TW`, as they were last given on the main line. Nothing if a stone is played after that.
[[nodiscard]] std::optional<PerColour<Points>> read_marks(const Tree& tree, int size);

/// Plays the first branch under `terms`, illegal moves included. `presumed_size` stands in for a missing `SZ`.
/// Throws InputError with the line.
[[nodiscard]] Replay replay(const Tree& tree, const Terms& terms, std::optional<int> presumed_size = std::nullopt);

}  // namespace kiroku::sgf
