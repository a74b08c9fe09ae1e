#pragma once

#include "engine/dice.hpp"
#include "engine/referee/input.hpp"
#include "engine/referee/match.hpp"
#include "engine/referee/opening.hpp"
#include "engine/referee/prompter.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// Sees one game through, from its opening until the next takes its place: inputs go in, and a game and a view come
/// out. It owns the game meanwhile, and knows no other.
class Referee {
public:
    explicit Referee(const Opening& opening);

    /// Throws InputError with the reason if a command cannot be carried out, and then changes nothing.
    void take(const Input& input);

    [[nodiscard]] const Game& game() const { return match_.game(); }
    [[nodiscard]] const TableView& view() const { return view_; }

    /// Counts the changes to the view.
    [[nodiscard]] int revision() const { return revision_; }

    /// What it would like analysed. It goes on without the answer as far as it can.
    [[nodiscard]] std::optional<Question> question() const;

    /// Whether a flag that the view does not show has fallen by then.
    [[nodiscard]] bool has_flag_to_show(Seconds time) const;

    [[nodiscard]] TableState state() const;

    /// The next game's opening, once this one has made way for it.
    [[nodiscard]] std::optional<Opening> next() const;

    /// The opening that takes up `last` again, if that game is what the board holds.
    [[nodiscard]] std::optional<Opening> back_to(const Game& last, Author author) const;

    /// An opening that would go on from here, if not a stone has been played.
    [[nodiscard]] std::optional<Opening> fresh_start() const;

    /// Null until a board has been seen.
    [[nodiscard]] const Witness* witness() const { return witness_ ? &*witness_ : nullptr; }
    /// The opening in which the game that has not begun starts from `setup`, on a board that another witness has been
    /// watching. Any other stones are moves, or else overlooked. Nothing while the last game is still being counted.
    [[nodiscard]] std::optional<Opening> start_from(const Board& setup, const Witness& witness, Standing others,
                                                    Seconds now) const;

private:
    /// A board that has not been in view long enough to start on.
    struct FirstLook {
        Witness witness;
        Seconds began;
    };

    /// The next game's board, while this game waits for its result.
    struct Successor {
        Witness witness;
        Board setup;
        Marks marks;
    };

    class Handler;

    void take(const Sighting& sighting);
    void take(Obstacle obstacle);
    void take(const Order& order);
    void take(const LifeAndDeath& study);
    void take(const Estimate& estimate);
    void take(const SecondLook& look);
    void take(EndOfFootage end);

    void take_first_look(const Sighting& sighting);
    void follow();
    void watch_cleared_board(const Witness& witness);

    /// Begins a game on this board. The present one is filed, unless it `was_no_game`.
    void start(const Successor& board, bool was_no_game);
    [[nodiscard]] bool is_false_start() const;

    /// What the next game inherits, before what people have entered for it.
    [[nodiscard]] Terms inherited_terms() const;
    void publish();

    Cadence cadence_;
    Dice dice_;
    House house_;
    std::optional<Terms> next_terms_;  ///< If the next game is not to take after this one.
    Handover handover_;
    Seconds opened_at_;
    Seconds now_;

    std::optional<Witness> witness_;  ///< Nothing until a board has been seen.
    std::optional<Timeline> timeline_;
    std::shared_ptr<const GameEvidence> evidence_;  ///< While a second look is awaited.
    std::optional<FirstLook> first_look_;
    bool is_unconfirmed_;  ///< The witness is a bookmark's, and the camera has yet to confirm it.
    Seconds last_sighting_;
    std::optional<Obstacle> obstacle_;

    Match match_;
    Seconds followed_at_;
    std::optional<Match> uncleared_;  ///< The match just before it was closed, in case the board was only covered.
    std::optional<Successor> successor_;
    std::optional<Pairing> pairing_;

    Prompter prompter_;
    std::optional<Estimate> estimate_;
    TableView view_;
    int revision_ = 0;
};

}  // namespace kiroku
