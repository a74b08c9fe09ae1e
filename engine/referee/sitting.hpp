#pragma once

#include "engine/referee/referee.hpp"
#include "engine/referee/tutor.hpp"

namespace kiroku {

/// Game after game at one table, each with a referee of its own. Between games, a tutor may have the board.
class Sitting {
public:
    /// Is told all that it would take to replay each game.
    class Listener {
    public:
        Listener() = default;
        Listener(const Listener&) = default;
        Listener& operator=(const Listener&) = default;
        virtual ~Listener() = default;

        virtual void taken(const Input& /*input*/) {}

        /// The referee's game has made way for another, whose opening follows.
        virtual void filed(const Referee& /*referee*/) {}

        /// Takes back the last game that was filed, if it `fits`. The next opening will be that game's.
        virtual bool recall(const std::function<bool(const Game&)>& /*fits*/) { return false; }

        /// Without a game having been filed, this replaces all that was told of one that had not begun.
        virtual void opened(const Opening& /*opening*/) {}
    };

    explicit Sitting(const Opening& opening) : referee_(opening), now_(opening.time), stirred_at_(now_) {}

    /// Pictures of a board that has long been still are held back, so that an idle table logs nothing.
    void see(Input picture, Listener& listener);

    /// Lets time pass with no picture, before something that must happen at its own time.
    void wait_until(Seconds time, Listener& listener);

    // These happen at the time of the last picture, or of the last wait.

    /// Throws InputError with the reason if it cannot be carried out, and then changes nothing.
    void obey(const Order& order, Listener& listener);
    void learn(const Analysis& analysis, Listener& listener);
    void end_footage(Listener& listener) { take(EndOfFootage(), listener); }

    /// Answers the referee's questions on the spot, for a caller that has no display to keep up.
    void think(Listener& listener);

    /// Brings the referee up to the time of the last picture.
    void catch_up(Listener& listener);

    [[nodiscard]] const Referee& referee() const { return referee_; }
    [[nodiscard]] const TableView& view() const { return tutor_ ? lesson_view_ : referee_.view(); }
    [[nodiscard]] Seconds now() const { return now_; }

    /// Counts the changes to the view.
    [[nodiscard]] int revision() const { return earlier_revisions_ + referee_.revision(); }

private:
    void take(decltype(Input::what) what, Listener& listener);
    void pass_on(const Input& input, Listener& listener);
    void open(const Opening& opening, Listener& listener);

    void start_lesson(const Lesson& lesson, Author author, Listener& listener);
    void show_lesson(Listener& listener);
    /// Gives false if the referee is not ready for the next game.
    bool end_lesson(Listener& listener);

    Referee referee_;
    std::optional<Tutor> tutor_;  ///< It gets the pictures, which then go to no referee and into no log.
    TableView lesson_view_;
    int earlier_revisions_ = 0;
    int inputs_ = 0;  ///< Since the opening.
    Seconds now_;
    Seconds stirred_at_;
    std::optional<Input> last_picture_;
    bool is_held_back_ = false;
};

}  // namespace kiroku
