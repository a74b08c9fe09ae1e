#pragma once

#include <optional>
#include <string_view>

#include "engine/board/board.hpp"
#include "engine/dice.hpp"
#include "engine/rules/rules.hpp"

namespace kiroku {

inline constexpr int largest_handicap = 9;

/// A player's strength, in steps of one stone: 1 kyu is 0 and 1 dan is 1.
struct Rank {
    int steps = 0;

    auto operator<=>(const Rank&) const = default;  // NOLINT(modernize-use-nullptr): it mistakes the 0 in `<=>`.
};

/// Reads "12k", "3 dan", "1p", "初段", "3級" or "2단". Professionals count as 7 to 9 dan.
[[nodiscard]] std::optional<Rank> parse_rank(std::string_view text);

/// How two players should start.
struct Pairing {
    bool first_takes_black = true;
    bool by_lot = false;
    int handicap = 0;  ///< 1 means that Black starts with no stones and White gets no komi.

    bool operator==(const Pairing&) const = default;
};

/// The weaker player takes Black, with a handicap scaled to the board. Equal or unranked players draw lots.
[[nodiscard]] Pairing pair_players(std::optional<Rank> first, std::optional<Rank> second, int size, Dice& dice);

[[nodiscard]] double default_komi(const Rules& rules, int handicap);

/// The points that White gets for Black's handicap stones, besides komi.
[[nodiscard]] int compensation(const Rules& rules, int handicap);

/// Where the stones go, in the traditional order as Black sees it. Fewer than two place nothing.
[[nodiscard]] Points handicap_points(int size, int stones);

/// Whether a point is one of those, for some handicap.
[[nodiscard]] bool is_handicap_point(Point point, int size);

/// Whether every black stone is on one.
[[nodiscard]] bool black_is_on_handicap_points(const Board& board);

/// The dots that are marked on a board.
[[nodiscard]] Points star_points(int size);

}  // namespace kiroku
