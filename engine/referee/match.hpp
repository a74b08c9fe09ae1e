#pragma once

#include "engine/referee/bookmark.hpp"
#include "engine/referee/command.hpp"
#include "engine/referee/dictation.hpp"
#include "engine/referee/ending.hpp"
#include "engine/referee/prompter.hpp"
#include "engine/referee/timekeeper.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// One game at the table, from its first stone to its result. What it is asked to do out of season throws InputError.
class Match {
public:
    Match(Terms terms, const Board& setup, Cadence cadence);
    Match(const Record& record, const Bookmark& bookmark, Cadence cadence);

    /// Accounts for the facts again. Prompts need only `pass_time`.
    void follow(const Witness& witness, Seconds now);
    void pass_time(const Witness& witness, Seconds now) { prompter_.update(tracker_, witness, now); }

    /// Brings the clock up to date with the record. While the camera is blind, `now` is when it last saw.
    void keep_time(const Witness& witness, bool blind, Seconds now);

    /// Whether the board matches the record, so that time alone can change nothing.
    [[nodiscard]] bool is_at_rest() const { return closed_ || tracker_.is_at_rest(); }

    /// Whether the game's stones have left the board.
    [[nodiscard]] bool is_cleared_from(const Board& seen) const;

    /// Whether it is more than lots or a false start.
    [[nodiscard]] bool is_worth_keeping() const;

    /// Stops following the board, and gives the game the result that its last intact position suggests.
    void close();
    [[nodiscard]] bool is_closed() const { return closed_; }

    void pass(Seconds now);
    void resign(std::optional<Colour> loser);
    void undo(const Witness& witness);
    void toggle_dead(Point point);
    void accept();
    void resume(std::optional<Colour> asker, Seconds now);
    void set_terms(Terms terms);
    void set_prisoners(PerColour<int> taken);
    void set_result(Result result) { finish(result); }
    void hear(const command::ProgramAnswer& program, Seconds now);
    void ask_again() { dictation_ = {}; }
    [[nodiscard]] Timekeeper& timekeeper();

    /// Gives false if there is no illegal stone.
    bool let_attempt_stand();

    /// Gives false if no few changes make the record agree with the board.
    bool take_board(const Witness& witness);

    /// Replaces the game's line. Stones that it drops are not recorded again while they stay on the board.
    void overrule(const Line& line, const Witness& witness);

    [[nodiscard]] GameTracker& tracker() { return tracker_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }
    [[nodiscard]] const Line& line() const { return tracker_.line(); }
    [[nodiscard]] const Prompter& prompter() const { return prompter_; }
    [[nodiscard]] Phase phase() const;

    /// All of the view that concerns the game. Without `help`, it has only the prompts that the game cannot do without.
    [[nodiscard]] TableView view(bool help) const;

    [[nodiscard]] Bookmark bookmark(const Witness& witness, Seconds now) const;

private:
    /// How a game came to its end.
    struct End {
        std::optional<Result> result;  ///< Without one, the count decides.
    };

    [[nodiscard]] Record record() const;
    [[nodiscard]] Colour turn() const;
    [[nodiscard]] bool is_void() const;
    [[nodiscard]] bool is_programs_turn() const;
    [[nodiscard]] bool is(Ending::Completeness completeness) const {
        return ending_ && ending_->completeness() >= completeness;
    }
    [[nodiscard]] bool shows_count() const;
    void finish(std::optional<Result> result);
    [[nodiscard]] std::optional<Count> final_count(const Witness& witness);
    void study(const Board& board);
    void study_ending();
    void reset_clock();

    Terms terms_;
    PerColour<int> extra_prisoners_;
    GameTracker tracker_;
    Prompter prompter_;
    std::optional<Ending> ending_;
    std::optional<End> outcome_;
    std::optional<Timekeeper> timekeeper_;
    Dictation dictation_;
    std::string program_name_;
    int resumed_at_ = 0;  ///< Passes before this play no longer count towards the end.
    bool closed_ = false;
};

}  // namespace kiroku
