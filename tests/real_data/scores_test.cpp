#include "tests/real_data/scores.hpp"

#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "vision/input/codecs.hpp"

namespace kiroku::test {
namespace {

TEST(RealData, PhotosAreScoredAgainstEitherKindOfLabelAnyWayRound) {
    const Scratch scratch;
    const std::string photo = vision::encode_jpeg(photo_of(board_from("X .\n. . O", 9)));
    for (const std::string name : {"club's $night/turned.JPG", "rows.jpg", "wrong.jpg", "unlabelled.jpg"}) {
        scratch.write(name, photo);
    }
    scratch.write("club's $night/turned.sgf", "(;SZ[9]AB[ii];W[gh])");
    scratch.write("rows.json", R"({"rows": ["X........", "..O......", "....?....", "X........", ".........",
        ".........", ".........", ".........", "........."], "ambiguous": [[3, 0]]})");
    scratch.write("wrong.sgf", "(;SZ[9]AB[aa]AW[cb][ee])");
    scratch.write("wall.jpg", vision::encode_jpeg(cv::Mat(480, 640, CV_8UC3, cv::Scalar::all(150))));
    scratch.write("wall.sgf", "(;SZ[9])");

    const PhotoScore score = score_photos(scratch / "");
    EXPECT_THAT((std::array{score.photos, score.exact, score.missed, score.silent, score.unlabelled}),
                ElementsAre(4, 2, 1, 1, 1));
    EXPECT_THAT(score.notes, ElementsAre(HasSubstr("wall.jpg: no Go board"), EndsWith("wrong at ee, in silence")));
}

TEST(RealData, RecordingsAreScoredMoveByMove) {
    const Scratch scratch;
    photograph_game(scratch / "club's $night", moves_from("Bcc Wgg Bcg Wgd"));
    scratch.prepare("cp -r club* other");
    scratch.write("club's $night/truth.sgf", "(;SZ[9];B[gg];W[cc];B[gc];W[cf])");
    scratch.write("other/truth.sgf", "(;SZ[9];B[cc];W[gg];B[ee];W[gd];B[ff])");
    scratch.write("other/meta.json", R"({"result": "B+R", "options": ["--komi", "0.5"]})");

    const RecordingScore score = score_recordings(scratch / "");
    EXPECT_THAT((std::array{score.recordings, score.exact, score.moves, score.right_moves, score.extra_moves}),
                ElementsAre(2, 1, 9, 7, 1));
    EXPECT_THAT(score.notes, ElementsAre(HasSubstr("other: 3 of 5 moves"), HasSubstr("result came out as none")));
}

TEST(RealData, ALabelThatCannotBeReadIsNamed) {
    const Scratch scratch;
    scratch.write("a.jpg", "");
    scratch.write("a.json", R"({"rows": ["..", "."]})");
    EXPECT_THAT(refusal_of([&] { return score_photos(scratch / ""); }),
                EndsWith("a.json: the rows do not make a square"));
}

}  // namespace
}  // namespace kiroku::test
