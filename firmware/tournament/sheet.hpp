#pragma once

#include "firmware/hall/wall.hpp"
#include "firmware/store/stored_game.hpp"
#include "firmware/tournament/tournament.hpp"

namespace kiroku {

/// What a sheet needs of a game in the hall's library.
struct PlayedGame {
    Summary summary;
    std::string pairing;
    Terms terms;
    std::optional<Result> result;
    bool is_agreed = false;  ///< People gave the result, or accepted the count.
    int moves_in_doubt = 0;
};

[[nodiscard]] PlayedGame played_game(const StoredGame& stored);

/// How one fixture stands.
struct SheetRow {
    Fixture fixture;  ///< With its decision, if there is one.
    std::string id;
    Terms terms;
    std::string table;        ///< The name of the one table that it is for, if the hall has that.
    bool is_entered = false;  ///< A person or a file gave the decision.
    bool defies_record = false;
    std::optional<PlayedGame> game;
    bool is_swapped = false;          ///< That game was played with the colours the other way round.
    std::optional<PlayedGame> stray;  ///< A game that no fixture has, which may be this one's.
    Phrase status;                    ///< Why there is no result yet.
    bool needs_director = false;      ///< That will not mend itself.
    std::vector<Phrase> doubts;

    /// As precise as it is known, by the fixture's colours: "B+3.5", "W" or "draw". Empty if there is none.
    [[nodiscard]] std::string result() const;
};

/// The same result for a game whose players have changed colours.
[[nodiscard]] Result for_other_colours(Result result);

/// Matches a tournament's fixtures with the hall's games and tables.
class Sheet {
public:
    /// `games` are those that have come since the tournament was loaded, oldest first.
    Sheet(const Tournament& tournament, const Settings& house, const std::vector<PlayedGame>& games,
          const std::vector<Wall::Tile>& tiles);

    /// Round 0 stands for them all.
    [[nodiscard]] std::vector<SheetRow> rows(int round) const;

    /// Those that a fixture's table could mean: by name, or else by the one number in theirs.
    [[nodiscard]] std::vector<Wall::Tile> tiles_for(const std::string& table) const;

private:
    [[nodiscard]] SheetRow row_for(const Fixture& fixture) const;
    void find_game(SheetRow& row) const;
    void find_stray(SheetRow& row) const;
    void decide(SheetRow& row) const;
    void say_why_not(SheetRow& row, const std::vector<Wall::Tile>& tiles) const;

    const Tournament& tournament_;
    const Settings& house_;
    std::multimap<std::string, const PlayedGame*> games_;     ///< By pairing, and by their fixtures' keys.
    std::multimap<std::string, const PlayedGame*> unpaired_;  ///< By table.
    std::multimap<std::string, Wall::Tile> named_;
    std::multimap<std::string, Wall::Tile> numbered_;
};

}  // namespace kiroku
