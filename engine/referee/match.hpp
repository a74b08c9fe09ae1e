#pragma once

#include "engine/hindsight/second_look.hpp"
#include "engine/referee/bookmark.hpp"
#include "engine/referee/command.hpp"
#include "engine/referee/game_end.hpp"
#include "engine/referee/remote_player.hpp"
#include "engine/referee/timekeeper.hpp"
#include "engine/tracking/cut_off.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// A game while it is at the table. It keeps the `Game` in step with the tracker, the game's end, the clock and the
/// program. What it is asked to do out of season throws InputError, and changes nothing.
class Match {
public:
    explicit Match(Game game, std::optional<Marks> marks = {}, const Bookmark& bookmark = {});

    /// Accounts for the facts again.
    void follow(const Witness& witness, Seconds now);

    /// Notes whether part of the board is outside the picture, so that moves may be missed.
    void note_view(const Witness& witness);

    /// Brings the clock up to date with the record. While the camera is blind, `now` is when it last saw.
    void keep_time(const Witness& witness, bool blind, Seconds now);

    /// The position whose life and death it is waiting for.
    [[nodiscard]] std::optional<Board> to_study() const;
    void learn(const LifeAndDeath& study);

    /// Whether it must follow the facts again once it has learnt that.
    [[nodiscard]] bool tracker_waits() const { return tracker_waits_; }

    /// Whether the game is over, or the footage is, and has not had its second look.
    [[nodiscard]] bool awaits_look() const { return awaits_look_; }
    void ask_for_look() { awaits_look_ = footage_is_over_ = true; }
    [[nodiscard]] GameEvidence evidence(Timeline timeline) const;
    void learn(const SecondLook& look);

    /// Stops following the board. After a second look, the game gets the result that its last position suggests.
    void close();
    [[nodiscard]] bool is_closed() const { return end_.is<stage::Closing, stage::Filed>(); }

    /// Whether it left the board with no result that Kiroku could tell, so that the players were asked.
    [[nodiscard]] bool asked_who_won() const { return is_closed() && game_.judged.end == End{Result()}; }

    /// Until a board has been seen there is no witness, and only the details can be edited.
    void amend(const Edit& edit, Author author, const Witness* witness, Seconds now);
    void note(const edit::Ruling& ruling, Author author);

    /// Sets the terms that lots or the ranks have given.
    void agree(Terms terms, Author author);

    void pass(Seconds now);
    void resume(std::optional<Colour> asker, Seconds now);

    [[nodiscard]] Undoes undoes() const;

    /// Takes back the illegal stone, or else the last move.
    void take_back(const Witness& witness);

    /// Gives false if there is no illegal stone.
    bool let_attempt_stand(Seconds now);

    /// Gives false if no few changes make the record agree with the board.
    bool take_board(const Witness& witness, Author author);

    void overlook(const Points& points, const Witness& witness) {
        tracker_.mark(points, Standing::overlooked, witness);
    }
    [[nodiscard]] Timekeeper& timekeeper();
    [[nodiscard]] RemotePlayer& program() { return program_; }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const GameTracker& tracker() const { return tracker_; }
    [[nodiscard]] const GameEnd& end() const { return end_; }
    [[nodiscard]] const RemotePlayer& program() const { return program_; }
    [[nodiscard]] std::optional<Clock> clock() const;
    [[nodiscard]] const Line& line() const { return tracker_.line(); }

    /// As they were agreed. The record's have the handicap that the board shows, and the program's name.
    [[nodiscard]] const Terms& terms() const { return terms_; }

    [[nodiscard]] Colour turn() const;
    [[nodiscard]] bool is_programs_turn() const;
    [[nodiscard]] Bookmark bookmark(const Witness& witness, Seconds now) const;

private:
    void set_terms(Terms terms);

    /// Takes the line of the game as it has just been edited.
    void correct(const Line& line, const Witness& witness);

    /// Stones that the line drops are not recorded again while they stay, and those that it adds are awaited.
    void expect_board_of(const Line& line, const Witness& witness);

    /// Notes that people have put the line right, so that a second look leaves it alone.
    void settle(Seconds now);

    /// Follows every change: moves the stage on, and writes the record afresh.
    void write_up();

    Game game_;
    Terms terms_;
    GameTracker tracker_;
    GameEnd end_;
    std::optional<Timekeeper> timekeeper_;
    RemotePlayer program_;
    PlayId resumed_after_;
    bool tracker_waits_ = false;
    Line settled_;  ///< The line as people last left it.
    Seconds settled_at_;
    std::optional<Seconds> corrected_at_;
    CutOff cut_off_;
    bool was_stopped_ = false;  ///< By people, before it was closed.
    bool awaits_look_ = false;
    bool footage_is_over_ = false;
};

}  // namespace kiroku
