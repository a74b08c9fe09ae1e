#include "engine/text.hpp"
#include "firmware/store/library.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "vision/input/codecs.hpp"

namespace kiroku::test {
namespace {

using testing::AllOf;

class ImportCommand : public testing::Test {
protected:
    [[nodiscard]] Scratch::Run take(const std::string& words) const {
        return scratch.run("kiroku import --data-dir games --settings /dev/null " + words);
    }

    [[nodiscard]] Scratch::Run take_sgf(const std::string& text) const {
        scratch.write("given.sgf", text);
        return take("given.sgf");
    }

    [[nodiscard]] std::string exported(int id = 1) const {
        scratch.prepare("kiroku export --data-dir games --settings /dev/null -o out.sgf " + std::to_string(id));
        return replaced(scratch.read("out.sgf"), "\n", "");
    }

    Scratch scratch;
};

TEST_F(ImportCommand, KeepsAnSgfFilesTermsMovesVariationsAndResult) {
    const auto run = take_sgf(
        "(;SZ[9]RU[Chinese]KM[5.5]PB[Kuro]BR[3k]PW[白]EV[Open]DT[2024-05-06]RE[W+R];B[cc];W[gg](;B[];W[cg])(;B[ee]))");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.out, "given.sgf: game 1, 9x9, 4 moves, W+R\n");
    EXPECT_EQ(run.err, "");
    const std::string sgf = exported();
    for (const char* part : {"RU[Chinese]", "KM[5.5]", "PB[Kuro]", "BR[3k]", "PW[白]", "EV[Open]", "DT[2024-05-06]",
                             "RE[W+R]", ";B[cc];W[gg](;B[];W[cg])(;B[ee]"}) {
        EXPECT_THAT(sgf, HasSubstr(part));
    }
}

TEST_F(ImportCommand, SaysWhatItDoesNotKeep) {
    const auto run = take_sgf("(;SZ[9]PC[Kyoto]DT[spring]RE[who knows];B[cc]C[Hm]BL[9];W[ee];W[gg](;B[aa])(;AW[bb]))");
    EXPECT_EQ(run.status, 0);
    for (const char* warning : {"comments, labels and marks", "clock's readings", "name and place", "a date that",
                                "cannot be read", "a pass is put in", "a variation is not kept"}) {
        EXPECT_THAT(run.err, HasSubstr(warning));
    }
}

TEST_F(ImportCommand, KeepsAHandicapAndAnIllegalMove) {
    const auto run = take_sgf("(;SZ[9]HA[2]AB[ba][ab];W[ee];B[cc];W[aa];B[gg])");
    EXPECT_THAT(run.err, HasSubstr("an illegal move stands"));
    EXPECT_THAT(exported(), AllOf(HasSubstr("HA[2]"), HasSubstr("[ab]"), HasSubstr(";W[ee];B[cc];W[aa]")));
}

TEST_F(ImportCommand, NamesTheProblemsThatMarkNoSolution) {
    const std::string problem = "(;SZ[9]AB[ab]AW[aa](;B[cc])(;B[ba]";
    EXPECT_THAT(take_sgf(problem + "C[RIGHT]))" + problem + "))").err, HasSubstr("taken for the solution: 2\n"));
}

TEST_F(ImportCommand, OneBadGameOrFileDoesNotStopTheRest) {
    scratch.write("three.sgf", "(;SZ[9];B[aa])(;SZ[9];B[bb];AW[cc];W[dd])(;SZ[13];B[cc])");
    scratch.write("blank.sgf", "(;SZ[9])");
    const auto run = take("--json gone.sgf blank.sgf three.sgf");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.out, AllOf(HasSubstr("gone.sgf: no such file"), HasSubstr("the game has no moves"),
                               HasSubstr(R"("games":["1","2"])"), HasSubstr("game 2 of the file is passed over")));
    EXPECT_THAT(exported(2), HasSubstr("SZ[13]"));
}

TEST_F(ImportCommand, CountsAPhotoByTheOptions) {
    scratch.write("end.jpg", vision::encode_jpeg(photo_of(board_from(finished_game))));
    const std::string options = " --rules chinese --komi 0.5 end.jpg";
    const auto run = take(options);
    EXPECT_EQ(run.out, "end.jpg: game 1, 9x9, 0 moves, W+1.5\n");
    EXPECT_THAT(scratch.run("kiroku score --json" + options).out, HasSubstr("W+1.5"));
    EXPECT_THAT(take("end.jpg").err, HasSubstr("a photo shows no prisoners"));

    scratch.write("empty.jpg", vision::encode_jpeg(photo_of(Board(9))));
    const auto empty = take("empty.jpg");
    EXPECT_EQ(empty.status, 1);
    EXPECT_THAT(empty.err, HasSubstr("empty.jpg: the board is empty"));
}

TEST_F(ImportCommand, AVideoPhotosAndAFolderAreEachAGameWithItsEvidence) {
    photograph_game(scratch / "photos", moves_from("Bab Waa Bba Wgg"));
    film(scratch, "photos", "game.mp4");
    EXPECT_EQ(take("game.mp4 photos photos/*.jpg").status, 0);
    for (const int id : {1, 2, 3}) {
        EXPECT_THAT(exported(id), testing::ContainsRegex(R"(;B\[ab\][^;]*;W\[aa\][^;]*;B\[ba\][^;]*;W\[gg\])")) << id;
        scratch.prepare("kiroku export --data-dir games --settings /dev/null -o it.kiroku " + std::to_string(id));
        EXPECT_THAT(scratch.read("it.kiroku"), HasSubstr("moves/004.jpg")) << id;
        EXPECT_EQ(scratch.run("kiroku record it.kiroku -o replayed.sgf").status, 0) << id;
    }
}

TEST_F(ImportCommand, SaysIfTheLibraryHadTheGameAlready) {
    EXPECT_THAT(take_sgf("(;B[aa];W[bb])").err, Not(HasSubstr("already")));
    EXPECT_THAT(take_sgf("(;B[aa];W[cc])").err, Not(HasSubstr("already")));
    EXPECT_THAT(take_sgf("(;B[aa];W[bb])").err, HasSubstr("the library had this already, as game 1;"));
}

TEST_F(ImportCommand, NamesAPhotosChainsThatHaveNoLiberty) {
    Board board = board_from(finished_game);
    board.set(points_from("ba ab cb bc"), black);
    scratch.write("odd.jpg", vision::encode_jpeg(photo_of(board)));
    EXPECT_THAT(take("odd.jpg").err, HasSubstr("no liberty, so the photo may be misread: B8"));
}

TEST_F(ImportCommand, LeavesAFolderThatIsInUseAlone) {
    const Library running(scratch / "games");
    const auto run = take_sgf("(;B[aa])");
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.err, HasSubstr("drop the files on its page, or stop it first"));
}

}  // namespace
}  // namespace kiroku::test
