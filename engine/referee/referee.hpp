#pragma once

#include "engine/dice.hpp"
#include "engine/referee/match.hpp"
#include "engine/view/teaching.hpp"

namespace kiroku {

/// Sits at one table, game after game: sightings and commands go in, and a view comes out.
class Referee {
public:
    struct Options {
        Terms terms;  ///< For the first game.
        Preferences preferences;
        Cadence cadence = Cadence::video;
        std::uint64_t seed = 0;  ///< For drawing lots.
        int game = 1;            ///< The first game's number.
    };

    explicit Referee(Options options);

    /// Goes on with a game if the board still holds it, and otherwise puts it away. `options.terms` are for the next.
    Referee(Options options, const Record& record, const Bookmark& bookmark);

    /// Times never go backwards.
    void see(const Sighting& sighting, Seconds now);
    void see(Obstacle obstacle, Seconds now);

    /// Throws InputError with the reason if the command cannot be carried out, and then changes nothing.
    void obey(const Command& command);

    /// The footage is over. A game that was being counted gets its result.
    void leave();

    [[nodiscard]] const TableView& view() const { return view_; }

    /// Nothing unless there is a game that could go on.
    [[nodiscard]] std::optional<Bookmark> bookmark() const;

    /// Counts the changes to the view.
    [[nodiscard]] int revision() const { return revision_; }

    /// The last view of each game that has made way for another since the last call.
    [[nodiscard]] std::vector<TableView> take_past_games();

private:
    struct Watch {
        Witness witness;
        Match match;
        std::optional<Match> uncleared;  ///< The match just before it was closed, in case the board was only covered.
    };

    class Handler;

    void seat_players(const Sighting& sighting);
    void follow(Watch& table);
    void watch_cleared_board(Watch& table);
    void next_game(Watch& table, const Board& setup);
    void put_away(Match& match);
    [[nodiscard]] TableView compose();
    void publish();
    [[nodiscard]] std::optional<Colour> fallen_flag(const TableView& view) const;

    Options options_;
    Terms club_terms_;
    Dice dice_;
    std::optional<Witness> first_look_;  ///< A board that has not been in view long enough to start on.
    Seconds first_look_at_{};
    std::optional<Watch> table_;
    bool returning_ = false;        ///< The table is a bookmark's, and the camera has yet to confirm it.
    bool keeps_own_terms_ = false;  ///< The game was resumed, so the next does not take after it.
    Teacher teacher_;
    int game_;
    std::optional<bool> lot_;
    Seconds now_{};
    Seconds followed_at_{};
    Seconds last_sighting_{};
    std::optional<Obstacle> obstacle_;
    TableView view_;
    int revision_ = 0;
    std::vector<TableView> past_games_;
};

}  // namespace kiroku
