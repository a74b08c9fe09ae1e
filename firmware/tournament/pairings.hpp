#pragma once

#include "engine/settings/settings.hpp"
#include "engine/warnings.hpp"

namespace kiroku {

inline constexpr std::size_t largest_pairing_file = 8 << 20U;
inline constexpr std::size_t most_fixtures = 20'000;  ///< In all rounds together.
inline constexpr int last_round = 99;

/// A result as a pairing program knows it, which has no margin.
enum class Decision { black, white, draw, black_by_forfeit, white_by_forfeit, both_win, both_lose };

[[nodiscard]] constexpr std::string_view name(Decision decision) {
    constexpr std::array names{"B", "W", "draw", "B+F", "W+F", "both-win", "both-lose"};
    return names.at(static_cast<std::size_t>(decision));
}

/// Nothing for a result that is unknown or void.
[[nodiscard]] std::optional<Decision> decision_of(const std::optional<Result>& result);

/// Reads one of those names, "Black", "White wins" or any result that decides.
[[nodiscard]] std::optional<Decision> parse_decision(const std::string& typed);

/// One game of a round.
struct Fixture {
    int round = 1;
    std::string table;  ///< A number, or a table's name.
    PerColour<std::string> names;
    Settings terms;  ///< The ranks, the handicap, and whatever differs from the event's.
    std::optional<Decision> decision;

    /// The same for the same two players in the same round, wherever they sit.
    [[nodiscard]] std::string key() const;
    bool operator==(const Fixture&) const = default;
};

/// What a pairing file says.
struct Pairings {
    Settings terms;  ///< The event's.
    std::optional<int> size;
    std::vector<Fixture> fixtures;
};

/// Throws InputError unless there are games, within the limits and each at a table of its own. Sorts them.
void check_fixtures(std::vector<Fixture>& fixtures, Warnings& warnings);

// For the readers of those files.

/// Throws InputError.
[[nodiscard]] int typed_round(const std::string& typed);

/// "3" for "03" and "Table 3". Any other name stays as it is. Throws InputError.
[[nodiscard]] std::string typed_table(const std::string& typed);

/// With single spaces, on one line. Throws InputError.
[[nodiscard]] std::string typed_name(const std::string& typed);

/// Nothing is taken from empty text. Throws InputError with the setting's key and the text.
void take_typed(Settings& terms, const std::string& key, const std::string& typed);

/// The same, but a rank that is none only draws a warning.
void take_rank(Fixture& fixture, Colour colour, const std::string& typed, Warnings& warnings);

}  // namespace kiroku
