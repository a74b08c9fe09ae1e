#pragma once

#include <map>
#include <optional>

#include "engine/referee/command.hpp"
#include "engine/referee/prompter.hpp"
#include "engine/referee/remote_player.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// Sees a lesson through, as a referee does a game. It knows what the board should hold, so it guesses nothing: a
/// stone is the one that it asked for, the pupil's move, or out of place.
class Tutor {
public:
    /// The lesson must have been fitted to the witness's board.
    Tutor(Lesson lesson, Witness witness, Seconds now);

    void see(const Sighting& sighting, Seconds now);
    void see(Obstacle obstacle, Seconds now);

    /// Takes a pass, or any step but the end. Throws InputError if that cannot be done now, and then changes nothing.
    void obey(const Command& command, Seconds now);

    /// Puts the lesson in the place of the view's game.
    void show_in(TableView& view) const;

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const Witness& witness() const { return witness_; }
    [[nodiscard]] bool is_done() const { return stage_ == Stage::done; }
    /// Whether a stone has been played on a board that was cleared after the lesson.
    [[nodiscard]] bool sees_a_new_game() const { return was_cleared_ && witness_.stones().stone_count() > 0; }

private:
    using Stage = LessonView::Stage;

    void follow(Seconds now);
    /// Each gives whether the lesson has moved on.
    bool follow_laying_out();
    bool follow_play(Seconds now);
    bool take_pupils_move(const Play& play);

    void go_back_to(int moves, Stage stage);
    void show_move();

    [[nodiscard]] Comparison compare(Seconds now) const;
    /// The one stone that has come, if nothing else has changed but what it captures.
    [[nodiscard]] std::optional<Play> pupils_play(const Comparison& board) const;
    /// What each of these lines has next, if it has come the same way.
    [[nodiscard]] Moves next_in(const std::vector<Moves>& lines) const;
    /// The lesson's own choice, which keeps to a solution while there is one.
    [[nodiscard]] std::optional<Move> next_move() const;
    [[nodiscard]] bool is_solved() const;
    [[nodiscard]] bool is_pupils_turn() const;
    [[nodiscard]] bool is_laying_out() const { return stage_ == Stage::set_up || stage_ == Stage::try_again; }
    /// The points where the board is not as the line has it, with a stone too many or else one too few.
    [[nodiscard]] Points unlike_the_line(bool has_stone) const;
    [[nodiscard]] LessonView progress() const;

    Lesson lesson_;
    Witness witness_;
    Seconds last_sighting_;
    std::optional<Obstacle> obstacle_;

    Line line_;
    Stage stage_ = Stage::set_up;
    bool has_failed_ = false;  ///< At the last try, which may have left no stone to put back.
    bool was_cleared_ = false;
    std::optional<int> hinted_pass_;  ///< After so many moves.
    RemotePlayer player_;
    Prompter prompter_{Cadence::video};
    std::map<int, bool> guesses_;  ///< Whether the first was right, by the number of moves before it.
};

}  // namespace kiroku
