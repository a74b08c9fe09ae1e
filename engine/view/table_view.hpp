#pragma once

#include "engine/clock/clock.hpp"
#include "engine/counting/count.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/rules/oddity.hpp"
#include "engine/settings/preferences.hpp"
#include "engine/tracking/sighting.hpp"
#include "engine/view/lesson_view.hpp"
#include "engine/view/prompt.hpp"

namespace kiroku {

enum class Phase {
    looking,   ///< No board has been seen yet.
    starting,  ///< No move has been played yet.
    playing,
    marking,   ///< Both have passed, and are agreeing on dead stones.
    counting,  ///< The players are counting by hand, with no word to the referee.
    finished,
};

[[nodiscard]] constexpr std::string_view name(Phase phase) {
    constexpr std::array names{"looking", "starting", "playing", "marking", "counting", "finished"};
    return names.at(static_cast<std::size_t>(phase));
}

/// What Undo would take back.
enum class Undoes { nothing, move, correction, end };

/// What teaching mode adds to the board.
struct Hints {
    Points in_atari;
    Points two_eyes;
    Points liberties;  ///< Of the chain that was last played.

    bool operator==(const Hints&) const = default;
};

/// Everything that the display and the page show.
struct TableView {
    Phase phase = Phase::looking;
    Preferences preferences;
    Record record;
    int changes = 0;  ///< How many edits the game's history has.
    bool is_deleted = false;
    bool is_cleared = false;  ///< The game has left the board, so settings go to the next.
    bool is_paired = false;   ///< A hall has named the players of this game, which has not begun, or else of the next.
    Terms next;               ///< The next game's.

    Board board{19};
    Colour turn = Colour::black;
    PerColour<int> prisoners;
    bool reviewing = false;    ///< The board shows something other than the game as played.
    bool is_disputed = false;  ///< Stones have been played since both passed.
    Undoes undoes = Undoes::nothing;
    bool has_leftovers = false;  ///< Before the first move, the board holds stones that are no part of the game.
    bool can_go_back = false;    ///< The last game is still on the board.

    Prompt prompt;
    bool sound = false;            ///< Whether the prompt is worth a beep in a quiet room.
    std::optional<Oddity> oddity;  ///< Of the last stone.
    OutOfView out_of_view;

    std::optional<Clock> clock;
    bool awaits_program = false;  ///< It is the program's turn, and it has not answered yet.

    std::optional<Pairing> pairing;  ///< What "Draw lots" gave. Its first player is the one who asked.
    Points handicap_spots;           ///< Where handicap stones are still to go, in order.
    Hints hints;
    std::optional<double> estimate;  ///< Black's lead.
    std::optional<Count> count;
    Points unsure;                     ///< Stones whose life or death the players should check.
    std::optional<LessonView> lesson;  ///< Meanwhile the board, the turn and the prompt are its, and no game is played.

    [[nodiscard]] std::optional<Move> last_move() const {
        if (lesson) return lesson->last;
        return record.entries.empty() ? std::nullopt : std::optional(record.entries.back().move);
    }

    /// Those that new settings would change.
    [[nodiscard]] const Terms& open_terms() const { return is_cleared ? next : record.terms; }
    bool operator==(const TableView&) const = default;
};

}  // namespace kiroku
