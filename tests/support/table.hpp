#pragma once

#include "engine/referee/sitting.hpp"
#include "tests/support/diagrams.hpp"

namespace kiroku::test {

/// A board in front of a referee, which sees it ten times a second. Each action is followed by a pause.
class Table : private Sitting::Listener {
public:
    explicit Table(const Board& start = Board(9), const Choices& choices = {});

    /// Plays the moves one by one, lifting captives, and pressing Pass for a pass.
    Table& play(std::string_view moves);

    /// Changes several points under one hand: "Bdd" puts a stone down, and "dd" lifts one.
    Table& change(std::string_view changes, double pause = 2);

    /// Changes how points are seen, until `reveal`.
    Table& see_as(std::string_view points, Glimpse glimpse);
    Table& hide(std::string_view points) { return see_as(points, Glimpse::unknown()); }
    Table& reveal();

    Table& clear();
    Table& wait(double seconds);
    Table& press(const Command& command, double pause = 2);

    /// Who gives the commands from now on.
    Table& as(Author author) {
        author_ = author;
        return *this;
    }

    Table& go_blind(double seconds);
    Table& end_footage();

    /// Whether the referee's questions are answered. They are at once, until this says otherwise.
    Table& set_thinking(bool thinks);

    /// From now on, the listener hears of each game that is filed.
    Table& tell(Sitting::Listener& listener) {
        listener_ = &listener;
        return *this;
    }

    /// Starts a new referee from what the card would hold. It has seen nothing yet, and so none of the `changes`.
    Table& cut_power(std::string_view changes = "");

    /// The time of the last look.
    [[nodiscard]] Seconds now() const { return sitting_.now(); }

    /// What really is on the board.
    [[nodiscard]] const Board& stones() const { return board_; }
    [[nodiscard]] const Referee& referee() const { return sitting_.referee(); }
    [[nodiscard]] const Game& game() const { return referee().game(); }
    [[nodiscard]] const std::vector<Game>& filed_games() const { return filed_; }
    [[nodiscard]] const TableView& view() const { return sitting_.view(); }
    [[nodiscard]] const Record& record() const { return view().record; }
    [[nodiscard]] std::string moves() const { return text_of(record().moves()); }
    [[nodiscard]] std::vector<std::string> variations() const;
    [[nodiscard]] std::string result() const;

    /// The moves that the players are asked to check.
    [[nodiscard]] std::string flagged() const;

    /// "remove dd de", "illegal ko dd" or "none".
    [[nodiscard]] std::string prompt() const;

    /// How many times an `illegal` or `restore` prompt has come up.
    [[nodiscard]] int alarms() const { return alarms_; }

private:
    void filed(const Referee& referee) override;
    bool recall(const std::function<bool(const Game&)>& fits) override;
    void see(decltype(Input::what) what);
    void look(const Points& under_hand = {});
    Points apply(std::string_view changes);

    Sitting sitting_;
    std::vector<Game> filed_;
    Sitting::Listener* listener_ = nullptr;
    Author author_ = Author::buttons;
    bool thinks_ = true;
    Board board_;
    PointMap<std::optional<Glimpse>> illusions_;
    Seconds began_{};
    int frames_ = 0;
    int alarms_ = 0;
};

/// The finished game, without some of its stones.
[[nodiscard]] Table nearly_over(std::string_view unplayed = "ei fi", const Rules& rules = rules::japanese);

}  // namespace kiroku::test
