#include "vision/scanner.hpp"

#include <opencv2/imgproc.hpp>

#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "vision/reading/appearance.hpp"
#include "vision/reading/stones.hpp"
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

TEST(Scanner, FindsABoardAcrossARoom) {
    const Board board = scattered(19, 0.1F, 1);
    cv::Mat room;
    cv::copyMakeBorder(photo_of(board), room, 1900, 600, 2300, 1200, cv::BORDER_CONSTANT, {70, 80, 90});
    EXPECT_EQ(stones_of(std::get<Scan>(Scanner().scan(room)).sighting), board);
}

TEST(Scanner, ReportsPointsUnderAHandAsDoubtful) {
    const cv::Mat picture = sim::Studio(9, 1).shoot(sim::Moment{Board(9), {{black, 4, 4, false}}});
    const Scan scan = std::get<Scan>(Scanner().scan(picture));
    EXPECT_TRUE(contains(scan.doubtful, at("dg")));
    EXPECT_FALSE(contains(scan.doubtful, at("aa")));
}

TEST(Scanner, ReadsABoardWithACornerOutsideThePicture) {
    for (const int size : standard_sizes) {
        const Board board = scattered(size, 0.3F, 1);
        sim::Studio studio(size, 1);
        studio.rearrange([](sim::Scene&, sim::Viewpoint& view) { view.bearing = 20 * sim::degree; });
        const cv::Mat picture = studio.shoot(board);
        const Points& all = board.points();
        const Point corner = std::ranges::max(all, {}, [&](Point point) { return studio.pixel(point).x; });
        const int width = cvRound(studio.pixel(corner).x) - 25;

        const Scan scan = std::get<Scan>(Scanner().scan(picture.colRange(0, width)));
        const OutOfView unseen = out_of_view(scan.sighting);
        EXPECT_EQ(unseen.edges, std::set{Edge::right}) << size;
        for (const Point point : all) {
            const float past_edge = studio.pixel(point).x - static_cast<float>(width);
            if (past_edge > 3) {
                EXPECT_TRUE(scan.sighting[point].hidden && contains(scan.doubtful, point)) << letters(point);
            } else if (past_edge < -5) {
                EXPECT_TRUE(!scan.sighting[point].hidden && scan.sighting[point].stone == board[point])
                    << letters(point);
            }
        }
    }
}

TEST(Scanner, RefusesACutOffBoardWhoseSizeOrPlaceIsInDoubt) {
    sim::Studio studio(19, 1);
    studio.rearrange([](sim::Scene&, sim::Viewpoint& view) { view = {.elevation = 89 * sim::degree}; });
    const cv::Mat picture = studio.shoot(scattered(19, 0.3F, 1));
    const auto between = [&](std::string_view a, std::string_view b) {
        return cv::Point((studio.pixel(at(a)) + studio.pixel(at(b))) / 2);
    };
    EXPECT_EQ(obstacle_in(picture(cv::Rect({}, between("ll", "mm")))), Obstacle::cut_off) << "13 lines, or 19?";
    EXPECT_EQ(obstacle_in(picture.colRange(between("aj", "bj").x, between("rj", "sj").x)), Obstacle::cut_off)
        << "neither side shows";
    EXPECT_EQ(obstacle_in(picture.rowRange(0, between("jg", "jh").y)), Obstacle::cut_off) << "most is missing";
}

class FromASeat : public testing::TestWithParam<int> {};

TEST_P(FromASeat, StonesStayOnTheirOwnPoints) {
    const int seed = GetParam();
    const Board board = scattered(standard_sizes.at(seed % 3), 0.4F, seed);
    sim::Studio studio(board.size(), seed, {1024, 576});
    studio.rearrange([&](sim::Scene& scene, sim::Viewpoint& view) {
        scene.stone_set.half_height = scene.stone_set.centre_height = 0.22F;
        view.elevation = 25 * sim::degree;
        view.bearing = static_cast<float>(4 * seed - 10) * sim::degree;
    });
    const Scan scan = std::get<Scan>(Scanner().scan(studio.shoot(board)));
    // These stones are thick, and the far rows are under 20 degrees.
    Points misread = board.points();
    std::erase_if(misread, [&](Point point) { return scan.sighting[point].stone == board[point]; });
    EXPECT_LE(misread.size(), 2);
    EXPECT_THAT(misread, testing::IsSubsetOf(scan.doubtful));
    const float middle = static_cast<float>(board.size() - 1) / 2;
    EXPECT_NEAR(scan.grid.lean({middle, middle}).y, -1 / std::tan(25 * sim::degree), 0.3);
}

INSTANTIATE_TEST_SUITE_P(Seeds, FromASeat, testing::Range(0, 6));

TEST(Scanner, KnowsMattBlackStonesUnderALamp) {
    Board board(13);
    board.set(board.points(), black);
    sim::Studio studio(13, 2);
    studio.rearrange([](sim::Scene& scene, sim::Viewpoint&) {
        scene.stone_set.borrowed.black = {.colour = sim::grey(0.06F), .gloss = 1};
        scene.stone_set.borrowed_from = 0.3F;
    });
    EXPECT_EQ(stones_of(std::get<Scan>(Scanner().scan(studio.shoot(board))).sighting), board);
}

TEST(Scanner, TakesNoStoneInABowlForAPlayedOne) {
    const Board board = board_from("X O\nO X", 19);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Dice dice(seed);
        sim::Studio studio(19, seed);
        studio.stand_on_board(sim::random_bowl({11, 11}, dice));
        const Scan scan = std::get<Scan>(Scanner().scan(studio.shoot(board)));
        EXPECT_EQ(stones_of(scan.sighting), board) << seed;
        EXPECT_TRUE(contains(scan.doubtful, at("ll"))) << seed;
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
    const cv::Mat sudoku = squares(9, 44, false, paper, {0, 0, 0});
    EXPECT_EQ(obstacle_in(sudoku), Obstacle::no_board) << "a sudoku";
    EXPECT_EQ(obstacle_in(sudoku(cv::Rect(90, 10, 460, 460))), Obstacle::no_board) << "one that fills the picture";
}

TEST(Scanner, FindsNoBoardInBlankOrTinyPictures) {
    for (const cv::Size size : {cv::Size(640, 480), cv::Size(1, 1), cv::Size(3000, 2)}) {
        EXPECT_EQ(obstacle_in(cv::Mat(size, CV_8UC3, cv::Scalar::all(150))), Obstacle::no_board);
    }
}

/// An empty board, but for these chances of a black stone, each seen at a place on the board.
Sighting seeing(std::initializer_list<std::tuple<std::string_view, float, cv::Point2f>> claims) {
    vision::Reading reading({0, 0, 9, 9});
    for (const cv::Point cell : vision::cells_in(reading.cells())) reading[cell].logits = {9, 0, 0, 0};
    for (const auto& [point, chance, place] : claims) {
        const cv::Point cell = vision::cell_at(at(point));
        reading[cell] = {.logits = {std::log(1 - chance), std::log(chance), -20, -20},
                         .slip = place - cv::Point2f(cell)};
    }
    return sighting_from(reading, 9, 0.5F);
}

TEST(Stones, OneThatIsSeenFromTwoPointsIsOneStone) {
    const Sighting sighting = seeing({{"cc", 0.9F, {2.45F, 2.45F}}, {"dd", 0.8F, {2.5F, 2.5F}}});
    EXPECT_EQ(sorted(stones_of(sighting).stones(black)), "cc");
    EXPECT_TRUE(sighting[at("cc")].askew);
}

TEST(Stones, OneThatNoPointIsSureOfIsStillAStone) {
    const Sighting sighting =
        seeing({{"cc", 0.3F, {2.5F, 2.4F}}, {"dc", 0.4F, {2.55F, 2.4F}}, {"dd", 0.2F, {2.5F, 2.45F}}});
    EXPECT_EQ(sorted(stones_of(sighting).stones(black)), "dc");
    EXPECT_LT(sighting[at("dc")].confidence, 0.8F);
}

TEST(Stones, TwoThatTouchAreTwoAndTwoFaintHintsAreNone) {
    EXPECT_EQ(stones_of(seeing({{"cc", 0.9F, {2.2F, 2}}, {"dc", 0.9F, {3, 2}}})).stone_count(), 2);
    EXPECT_EQ(stones_of(seeing({{"cc", 0.3F, {2, 2}}, {"dc", 0.3F, {3, 2}}})).stone_count(), 0);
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
