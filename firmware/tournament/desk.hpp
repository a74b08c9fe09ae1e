#pragma once

#include "firmware/hall/broker.hpp"
#include "firmware/tournament/pairing_file.hpp"
#include "firmware/tournament/results.hpp"

namespace kiroku {

/// The director's desk in a hall: pairings come in and go to the tables, and results go out. It is for one thread,
/// which may block. What it refuses throws InputError; what it cannot save throws DiskError, and changes nothing.
class Desk {
public:
    struct Upload {
        std::string bytes;
        std::string name;
        std::string encoding;  ///< These two are for a file that does not say.
        std::optional<int> round;
        bool may_drop = false;  ///< Results, or another event's rounds.
    };

    /// `house` has the hall's own terms.
    Desk(Library& library, Settings house, Publish publish);

    /// Sees that each table has its pairing, for as long as that has no result. Call it now and then.
    void follow(std::vector<Wall::Tile> tiles);

    /// The broker may have lost what it was told.
    void relink() { told_.clear(); }

    /// Gives the round of the file's that comes next. Throws Refused if it would drop what it may not.
    int load(Upload upload);

    /// Sends a round to the tables, under these terms of the event's.
    void send(int round, const Settings& terms);

    /// Empty text takes a result back. One that says how the game was won also goes into its record.
    void enter(const std::string& fixture, const std::string& result);

    /// Gives a game the names and the round of a fixture.
    void adopt(const std::string& fixture, GameId game);

    void remove(int round);

    /// Forgets the tournament. Its games stay.
    void close();

    [[nodiscard]] const Tournament& tournament() const { return tournament_; }
    [[nodiscard]] Terms terms() const { return tournament_.terms(house_); }

    /// Round 0 stands for them all.
    [[nodiscard]] std::vector<SheetRow> rows(int round);

    /// Whether the tables have been sent this round as it now stands.
    [[nodiscard]] bool has_sent(int round) const;

    /// The last OpenGotha file, with every result that there is.
    [[nodiscard]] std::string filled_in_gotha();

private:
    void keep(Tournament tournament);
    void check_losses(const Tournament& next);
    [[nodiscard]] std::vector<PlayedGame> games();
    [[nodiscard]] GameId last_game() const;
    [[nodiscard]] SheetRow row_of(const std::string& fixture);
    [[nodiscard]] std::map<std::string, Seating> seatings_due();

    Library& library_;
    Settings house_;
    Publish publish_;
    Tournament tournament_;
    std::vector<Wall::Tile> tiles_;
    std::map<std::string, Seating> told_;  ///< By table, over this link.
    std::map<GameId, PlayedGame> read_;
};

}  // namespace kiroku
