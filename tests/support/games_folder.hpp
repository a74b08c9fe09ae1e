#pragma once

#include "tests/support/matchers.hpp"
#include "tests/support/recorded_table.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {

/// For tests of a folder of games.
class GamesFolder : public testing::Test {
protected:
    /// The Black players of the listed games, newest first.
    static std::string players(Library& library, const Query& query = {}) {
        std::string names;
        for (const Summary& game : matching(library.summaries(), query)) names += game.names.black + ';';
        return names;
    }

    static StoredGame stored(Library& library, int id) { return library.find(GameId{id}).value_or(StoredGame()); }

    /// Plays a game for each, and stops cleanly.
    void stock(const std::vector<std::string>& names) const {
        RecordedTable table(folder);
        for (const std::string& name : names) table.play_game(name);
        table.library.tidy(Library::Chores::all);
    }

    void run_sql(const char* sql) const { sqlite::Database(GameFile::in(folder), sqlite::Access::write).execute(sql); }

    Scratch scratch;
    std::filesystem::path folder = scratch / "games";
};

}  // namespace kiroku::test
