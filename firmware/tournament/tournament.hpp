#pragma once

#include <filesystem>

#include "firmware/json/seating.hpp"
#include "firmware/tournament/pairings.hpp"

namespace kiroku {

/// What a hall knows of its tournament, besides the games.
struct Tournament {
    /// A round, as it was when it went to the tables.
    struct Sending {
        int round = 0;
        GameId after{};                           ///< The hall's last game at that time.
        std::map<std::string, Seating> seatings;  ///< By the fixtures' tables.
    };

    std::string hall;  ///< Begins each pairing's id, by which a hall knows its own. It outlasts the tournament.
    std::string uid;   ///< Keeps a rehearsal's games apart from the real ones.
    GameId after{};    ///< The hall's last game before it.
    std::string date;  ///< When its event was first loaded.

    Pairings pairings;
    Settings chosen;                          ///< The director's terms, over the file's.
    std::map<std::string, Decision> entered;  ///< By the fixtures' ids: the director's results, over the file's.
    Sending sent;

    std::vector<std::string> warnings;  ///< About the last file.
    std::string gotha_name;             ///< Of the last OpenGotha file, which is kept as it came.
    std::string gotha_encoding;
    std::vector<int> gotha_rounds;

    /// The file's rounds replace those that it had. One of another event replaces them all.
    void take(const Pairings& read, const std::string& today);

    /// As its files name it.
    [[nodiscard]] std::string event() const;

    [[nodiscard]] std::string id_of(const Fixture& fixture) const;
    [[nodiscard]] std::vector<int> rounds() const;

    /// The event's terms, over the hall's own.
    [[nodiscard]] Terms terms(const Settings& house) const;

    [[nodiscard]] Terms terms_of(const Fixture& fixture, const Settings& house) const;
    [[nodiscard]] std::map<std::string, Seating> seatings(int round, const Settings& house) const;
};

/// A blank one if the file is missing. One that cannot be read is set aside.
[[nodiscard]] Tournament load_tournament(const std::filesystem::path& file);

/// Throws DiskError.
void save_tournament(const std::filesystem::path& file, Tournament tournament);

}  // namespace kiroku
