#pragma once

#include "engine/counting/count.hpp"
#include "engine/game/edit.hpp"

namespace kiroku {

struct Verdict {
    std::optional<End> end;
    std::optional<Points> dead;

    bool operator==(const Verdict&) const = default;
};

/// What an edit replaced, which is all that it takes to undo it. What the edit left alone is absent.
struct Replaced {
    struct Plays {
        PlayId after{};  ///< None at the start of the game.
        std::vector<Entry> removed;
        std::vector<PlayId> added;
        std::vector<Entry> passes;  ///< Inferred ones that went too, for their times.

        bool operator==(const Plays&) const = default;
    };

    std::optional<Plays> plays;
    std::optional<Board> setup;
    std::optional<Terms> terms;
    std::optional<PerColour<int>> extra_prisoners;
    std::optional<Verdict> decided;
    std::optional<std::string> date;
    std::optional<bool> deleted;

    bool operator==(const Replaced&) const = default;
};

struct Amendment {
    Edit edit;
    Author author = Author::buttons;
    Replaced replaced;
    PlayId last_play{};  ///< The game's at the time, which tells the plays that came later.

    bool operator==(const Amendment&) const = default;
};

/// One game, whether it is on the table or in the library.
struct Game {
    Record record;     ///< Its result and territory follow from the verdicts.
    Verdict decided;   ///< By people. Each part holds over Kiroku's.
    Verdict judged;    ///< By Kiroku.
    std::string date;  ///< If a person has given one.
    bool deleted = false;
    PlayId last_play{};  ///< The highest id that it has used.
    std::vector<Amendment> history;

    [[nodiscard]] std::optional<End> end() const { return decided.end ? decided.end : judged.end; }
    [[nodiscard]] std::optional<Points> dead() const { return decided.dead ? decided.dead : judged.dead; }
    bool operator==(const Game&) const = default;
};

/// A game that has not begun, on another board. Its terms, prisoners and date stay.
[[nodiscard]] Game set_up_afresh(const Game& game, const Board& setup);

/// The whole chains that are marked as dead. A mark whose stone has since been edited away is passed over.
[[nodiscard]] Points dead_stones(const Game& game, const Board& board);

/// Whether the game has had its dead stones marked, or is over with enough stones on its last board.
[[nodiscard]] bool can_be_counted(const Game& game, const Board& last);

/// The count of the game's last position.
[[nodiscard]] Count count_of(const Game& game, const Position& last);

/// Derives the result and the territory of a game that was `before`. They stay as they were unless something that
/// bears on them has changed, so no later release counts an old game differently.
[[nodiscard]] Game concluded(Game game, const Game& before);

}  // namespace kiroku
