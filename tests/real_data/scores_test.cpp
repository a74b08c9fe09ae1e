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
    scratch.write("club's $night/Turned.SGF", "(;SZ[9]AB[ii];W[gh])");
    scratch.write("rows.json", R"({"rows": ["X........", "..O......", "....?....", "X........", ".........",
        ".........", ".........", ".........", "........."], "ambiguous": [[3, 0]]})");
    scratch.write("wrong.sgf", "(;SZ[9]AB[aa]AW[cb][ee])");
    scratch.write("wall.jpg", vision::encode_jpeg(cv::Mat(480, 640, CV_8UC3, cv::Scalar::all(150))));
    scratch.write("wall.sgf", "(;SZ[9])");

    const PhotoScore score = score_photos(scratch / "");
    EXPECT_THAT((std::array{score.photos, score.exact, score.missed, score.silent}), ElementsAre(4, 2, 1, 1));
    EXPECT_THAT(score.notes,
                ElementsAre(HasSubstr("unlabelled.jpg: there is no .sgf"), HasSubstr("wall.jpg: no Go board"),
                            EndsWith("wrong at E5, with no doubt reported")));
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

TEST(RealData, WhatCannotBeScoredIsNamedWithTheCause) {
    const Scratch scratch;
    scratch.write("a.jpg", "");
    for (const auto& [label, cause] : {std::pair{R"({"rows": ["..", "."]})", R"(the row "." is not 2 of X, O, . or ?)"},
                                       {R"({"rows": ["..", ".0"]})", R"(the row ".0" is not)"},
                                       {R"({"Rows": []})", R"(it needs "rows")"},
                                       {R"({"rows": ["."], "ambiguous": [[1, 1]]})", "counted from 0"},
                                       {"\xff\xfe{", "not a JSON object in UTF-8"}}) {
        scratch.write("a.json", label);
        EXPECT_THAT(score_photos(scratch / "").notes,
                    ElementsAre(testing::AllOf(HasSubstr("a.json: "), HasSubstr(cause))));
    }
    scratch.write("game.MOV", "");
    EXPECT_THAT(score_recordings(scratch / "").notes, ElementsAre(HasSubstr("game.MOV: there is no truth.sgf")));
}

}  // namespace
}  // namespace kiroku::test
