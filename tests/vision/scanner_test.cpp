#include "vision/scanner.hpp"

#include <opencv2/imgproc.hpp>

#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "vision/reading/appearance.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku::test {
namespace {

using vision::Scan;
using vision::Scanner;

std::optional<Obstacle> obstacle_in(const cv::Mat& picture) {
    const auto found = Scanner().scan(picture);
    return std::holds_alternative<Obstacle>(found) ? std::optional(std::get<Obstacle>(found)) : std::nullopt;
}

/// Squares on a plain table, either chequered or with lines between them.
cv::Mat squares(int count, int side, bool chequered, const cv::Scalar& light, const cv::Scalar& dark) {
    cv::Mat picture(480, 640, CV_8UC3, cv::Scalar(90, 110, 130));
    const cv::Point corner(320 - count * side / 2, 240 - count * side / 2);
    for (const cv::Point cell : vision::cells_in({0, 0, count, count})) {
        const cv::Rect square(corner + cell * side, cv::Size(side + 1, side + 1));
        cv::rectangle(picture, square, chequered && (cell.x + cell.y) % 2 == 1 ? dark : light, cv::FILLED);
        if (!chequered) cv::rectangle(picture, square, dark);
    }
    cv::GaussianBlur(picture, picture, {}, 0.7);
    return picture;
}

class AnyTable : public testing::TestWithParam<int> {};

TEST_P(AnyTable, IsReadWithoutHelp) {
    const int seed = GetParam();
    const Board board = scattered(standard_sizes.at(seed % 3), 0.1F * static_cast<float>(seed), seed);
    sim::Studio studio(board.size(), seed);
    const Scan scan = std::get<Scan>(Scanner().scan(studio.shoot(board)));
    EXPECT_EQ(stones_of(scan.sighting), board);
    EXPECT_LT(cv::norm(scan.grid.corners()[0] - studio.pixel({0, 0})), 2);
    EXPECT_LT(cv::norm(scan.grid.corners()[1] - studio.pixel({board.size() - 1, 0})), 2);
}

INSTANTIATE_TEST_SUITE_P(Seeds, AnyTable, testing::Range(0, 9));

TEST(Scanner, FindsASmallBoardInAWidePicture) {
    const Board board = scattered(19, 0.3F, 1);
    cv::Mat wide;
    cv::copyMakeBorder(photo_of(board), wide, 500, 100, 700, 300, cv::BORDER_CONSTANT, {70, 80, 90});
    EXPECT_EQ(stones_of(std::get<Scan>(Scanner().scan(wide)).sighting), board);
}

TEST(Scanner, ReportsPointsUnderAHandAsDoubtful) {
    const cv::Mat picture = sim::Studio(9, 1).shoot(sim::Moment{Board(9), {{black, 4, 4, false}}});
    const Scan scan = std::get<Scan>(Scanner().scan(picture));
    EXPECT_TRUE(contains(scan.doubtful, at("dg")));
    EXPECT_FALSE(contains(scan.doubtful, at("aa")));
}

TEST(Scanner, SaysWhenTheBoardIsCutOff) {
    for (const int size : standard_sizes) {
        EXPECT_EQ(obstacle_in(photo_of(scattered(size, 0.3F, 1))(cv::Rect(0, 0, 640, 330))), Obstacle::cut_off) << size;
    }
}

TEST(Scanner, SaysWhenItIsTooDark) {
    EXPECT_EQ(obstacle_in(photo_of(scattered(19, 0.3F, 1)) * 0.03), Obstacle::too_dark);
}

TEST(Scanner, FindsNoBoardInOtherGrids) {
    const cv::Scalar paper(240, 240, 235);
    EXPECT_EQ(obstacle_in(squares(8, 50, true, {180, 215, 240}, {60, 90, 140})), Obstacle::no_board) << "a chessboard";
    EXPECT_EQ(obstacle_in(squares(60, 16, false, paper, {200, 160, 120})), Obstacle::no_board) << "graph paper";
    EXPECT_EQ(obstacle_in(squares(26, 16, false, paper, {120, 120, 120})), Obstacle::no_board) << "a sheet of it";
    EXPECT_EQ(obstacle_in(squares(30, 42, false, {190, 200, 210}, {70, 70, 70})), Obstacle::no_board) << "tiles";
    EXPECT_NE(obstacle_in(squares(9, 44, false, paper, {0, 0, 0})), std::nullopt) << "a sudoku";
}

TEST(Scanner, FindsNoBoardInBlankOrTinyPictures) {
    for (const cv::Size size : {cv::Size(640, 480), cv::Size(1, 1), cv::Size(3000, 2)}) {
        EXPECT_EQ(obstacle_in(cv::Mat(size, CV_8UC3, cv::Scalar::all(150))), Obstacle::no_board);
    }
}

TEST(Appearance, SettlesAnUnsurePointByThisTablesStones) {
    const Board board = scattered(13, 0.5F, 3);
    Scanner scanner;
    const cv::Mat picture = photo_of(board);
    vision::Reading reading =
        scanner.reader().read(vision::Pyramid(picture), std::get<Scan>(scanner.scan(picture)).grid);
    vision::Appearance appearance;
    appearance.learn(reading, board);

    const Point stone = board.stones(white).front();
    reading[vision::cell_at(stone)].logits = {0, 1, 0, -9};
    EXPECT_EQ(sighting_from(vision::Appearance().weigh_in(reading, 13), 13, 0.5F)[stone].stone, black);
    EXPECT_EQ(sighting_from(appearance.weigh_in(reading, 13), 13, 0.5F)[stone].stone, white);
}

}  // namespace
}  // namespace kiroku::test
