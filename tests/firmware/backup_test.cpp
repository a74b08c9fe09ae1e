// Backing a library up to one file, and restoring from that.

#include "firmware/export/library_pack.hpp"
#include "firmware/export/zip.hpp"
#include "firmware/import/importer.hpp"
#include "tests/support/games_folder.hpp"

namespace kiroku::test {
namespace {

class ABackup : public GamesFolder {
protected:
    ABackup() { stock({"Ann", "本因坊", "Cy"}); }

    /// Of the stocked library, after an edit if there is one.
    [[nodiscard]] std::string backup(const std::optional<Edit>& of_second = {}) const {
        Library library(folder);
        if (of_second) library.amend(GameId{2}, *of_second, Author::page);
        return backup_of(library);
    }

    Import restore(Library& library, const std::string& bytes) const {
        scratch.write("file", bytes);
        PictureStore pictures(library, 0);
        Import job{[](double /*share*/) { return true; }};
        Importer(library, pictures, {}, {}).take({scratch / "file"}, job);
        return job;
    }

    static Edit naming_black(const std::string& name) { return edit::Details{{{"black", name}}}; }
};

TEST_F(ABackup, GivesANewTableEveryGameUnderItsOldNumber) {
    const std::string bytes = backup(edit::Details{.deleted = true});
    Library old(folder);
    {
        RecordedTable fresh(scratch / "new");
        fresh.show(Board(9)).press(Settings{{"white", "Waiting"}});
        EXPECT_THAT(restore(fresh.library, bytes).games, ElementsAre(GameId{1}, GameId{3}));
        fresh.library.tidy();
    }
    RecordedTable fresh(scratch / "new");
    for (const int id : {1, 2, 3}) {
        EXPECT_EQ(stored(fresh.library, id).game, stored(old, id).game);
        EXPECT_EQ(stored(fresh.library, id).date(), stored(old, id).date());
    }
    EXPECT_EQ(fresh.sitting.view().record.terms.names.white, "Waiting");
    EXPECT_EQ(players(fresh.play_game("Dee").library), "Dee;Cy;Ann;");
}

TEST_F(ABackup, LeavesAGameInPlayAsItIs) {
    RecordedTable other(scratch / "other");
    other.show(Board(9)).play("Bcc Wgg");
    restore(other.library, backup());
    other.play("Bcg");
    EXPECT_EQ(stored(other.library, 1).game.record.entries.size(), 3);
    EXPECT_EQ(players(other.library), "Cy;本因坊;Ann;;");
}

TEST_F(ABackup, AddsNothingTwiceAndUndoesNoEdit) {
    const std::string first = backup();
    const std::string second = backup(naming_black("Bo"));
    Library library(scratch / "new");
    restore(library, first);
    const Import update = restore(library, second);
    EXPECT_THAT(update.games, ElementsAre());
    EXPECT_THAT(update.warnings.lines(), testing::Contains("these games were brought up to date: 2"));
    EXPECT_THAT(restore(library, first).warnings.lines(), ElementsAre(HasSubstr("3 games were here already")));
    EXPECT_EQ(players(library), "Cy;Bo;Ann;");

    library.amend(GameId{2}, naming_black("Mine"), Author::page);
    library.amend(GameId{3}, edit::Details{.deleted = true}, Author::page);
    static_cast<void>(backup(naming_black("Theirs")));
    const Import job = restore(library, backup(naming_black("Theirs again")));
    EXPECT_THAT(job.warnings.lines(), testing::Contains(HasSubstr("the backup's differ: 2, 3")));
    EXPECT_EQ(players(library), "Mine;Ann;");
}

TEST_F(ABackup, DeletesNoGameButBringsOneBack) {
    const std::string before = backup();
    const std::string deleted = backup(edit::Details{.deleted = true});
    Library library(scratch / "new");
    restore(library, before);
    restore(library, deleted);
    EXPECT_EQ(players(library), "Cy;本因坊;Ann;");

    Library other(scratch / "other");
    restore(other, deleted);
    restore(other, backup(edit::Details{.deleted = false}));
    EXPECT_EQ(players(other), "Cy;本因坊;Ann;");
}

TEST_F(ABackup, MayHaveBeenUnpackedAndPackedAgainWithAGameSpoiled) {
    const std::string bytes = backup();
    ZipWriter again;
    for (auto zip = ZipReader::of_bytes(bytes); const auto name = zip.next();) {
        again.add("__MACOSX/old/._" + *name, "junk");
        again.add("old/" + *name, zip.read().substr(0, name == "game-000002.json" ? 100 : std::string::npos));
    }
    Library library(scratch / "new");
    EXPECT_THAT(restore(library, again.finish()).warnings.lines(),
                ElementsAre(HasSubstr("game-000002.json is passed over")));
    EXPECT_EQ(players(library), "Cy;Ann;");
}

TEST_F(ABackup, ThatIsCutShortOrIsNoneIsRefused) {
    const std::string bytes = backup();
    ZipWriter other;
    other.add("game.sgf", "(;B[aa])");
    Library library(scratch / "new");
    EXPECT_THAT(refusal_of([&] { return restore(library, bytes.substr(0, 900)); }), HasSubstr("cut short"));
    EXPECT_THAT(refusal_of([&] { return restore(library, other.finish()); }), HasSubstr("not a backup"));
    EXPECT_EQ(backup_of(library), "");
}

}  // namespace
}  // namespace kiroku::test
