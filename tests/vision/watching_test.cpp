// Rendered frames through the whole pipeline.

#include <opencv2/imgproc.hpp>

#include "firmware/table/pipeline.hpp"
#include "tests/support/matchers.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku::test {
namespace {

class Watching : public testing::Test {
protected:
    Watching() { play("Bcb Wfd Bdg Wgg Bbe"); }

    void show(const cv::Mat& picture, int tenths = 15) {
        for (; tenths > 0; --tenths) pipeline_.step({vision::Pyramid(picture), Seconds(0.1 * frames_++)}, nobody_);
    }

    cv::Mat picture() { return effect(studio.shoot(moment)); }

    void play(std::string_view moves) {
        show(picture());
        for (const auto& [colour, point] : moves_from(moves)) {
            moment.board.set(point.value_or(Point()), colour);
            show(picture());
        }
    }

    /// Plays on, and checks that the record is the moves and nothing else.
    void expect_play_goes_on() {
        play("Whb Bah");
        EXPECT_EQ(text_of(view().record.moves()), "Bcb Wfd Bdg Wgg Bbe Whb Bah");
        EXPECT_EQ(view().prompt, Prompt());
        EXPECT_THAT(view().record.variations, IsEmpty());
    }

    const TableView& view() { return pipeline_.sitting().view(); }

    sim::Studio studio{9, 1};
    sim::Moment moment{Board(9)};
    std::function<cv::Mat(const cv::Mat&)> effect = std::identity();

private:
    Pipeline pipeline_{Opening()};
    Sitting::Listener nobody_;
    int frames_ = 0;
};

cv::Mat warped(const cv::Mat& picture, const cv::Matx23d& motion) {
    cv::Mat result;
    cv::warpAffine(picture, result, motion, picture.size(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    return result;
}

TEST_F(Watching, SurvivesABumpOfExactlyOneLine) {
    const cv::Point2f step = studio.pixel(at("fe")) - studio.pixel(at("ee"));
    effect = [&](const cv::Mat& still) { return warped(still, {1, 0, step.x, 0, 1, step.y}); };
    expect_play_goes_on();
}

TEST_F(Watching, SurvivesATwistThatMovesOneSideByALine) {
    effect = [&](const cv::Mat& still) {
        return warped(still, cv::getRotationMatrix2D(studio.pixel(at("ae")), -7, 1));
    };
    expect_play_goes_on();
}

TEST_F(Watching, RecordsOnWhenATwistHasPutACornerOutOfThePicture) {
    effect = [&](const cv::Mat& still) {
        return warped(still, cv::getRotationMatrix2D(studio.pixel(at("ae")), 11, 1));
    };
    expect_play_goes_on();
    EXPECT_EQ(view().out_of_view.edges, std::set{Edge::top});
    EXPECT_TRUE(contains(view().out_of_view.points, at("ia")));

    effect = std::identity();
    show(picture());
    EXPECT_EQ(view().out_of_view, OutOfView());
}

TEST_F(Watching, SaysWhenMostOfTheBoardHasLeftThePicture) {
    show(warped(picture(), {1, 0, 0, 0, 1, 290}), 70);
    EXPECT_EQ(view().prompt.obstacle, Obstacle::cut_off);
    expect_play_goes_on();
}

TEST_F(Watching, RecordsOnFromAPlayersSeat) {
    studio.rearrange([](sim::Scene&, sim::Viewpoint& seat) { seat.elevation = 25 * sim::degree; });
    expect_play_goes_on();
}

TEST_F(Watching, KeepsItsBearingsWhenTheBoardIsTurned) {
    effect = [&](const cv::Mat& still) { return warped(still, cv::getRotationMatrix2D({320, 240}, 100, 0.8)); };
    expect_play_goes_on();
}

TEST_F(Watching, InventsNothingWhenTheLightChanges) {
    for (; moment.light_changes < 4; ++moment.light_changes) show(picture());
    effect = [](const cv::Mat& still) { return cv::Mat(still * 0.35); };
    expect_play_goes_on();
}

TEST_F(Watching, SeesAStoneInsideGlare) {
    cv::Mat glare(480, 640, CV_8UC3, cv::Scalar());
    cv::ellipse(glare, studio.pixel(at("hb")), {90, 30}, 20, 0, 360, cv::Scalar::all(90), cv::FILLED);
    cv::GaussianBlur(glare, glare, {}, 12);
    effect = [&](const cv::Mat& still) { return cv::Mat(still + glare); };
    expect_play_goes_on();
}

TEST_F(Watching, RecordsNothingOfAHoveringHand) {
    for (const float row : {7.F, 5.F, 3.F}) {
        moment.hands = {{black, 3, row, false}};
        show(picture(), 30);
    }
    moment.hands.clear();
    expect_play_goes_on();
}

TEST_F(Watching, RecordsNoStoneWhileItIsInTheFingers) {
    for (const float column : {1.F, 4.F, 7.F}) {
        moment.hands = {{white, column, 7, false, sim::Gesture::handling, white}};
        show(picture(), 40);
        EXPECT_EQ(view().record.entries.size(), 5) << "column " << column;
    }
    moment.hands.clear();
    expect_play_goes_on();
}

TEST_F(Watching, InventsNothingUnderAHeadAndAHandWhileTheExposureFollowsThem) {
    moment.hands = {{white, 4, 5, false, sim::Gesture::leaning}, {black, 1, 4, false, sim::Gesture::resting}};
    for (int frame = 0; frame < 20; ++frame) show(picture(), 2);
    EXPECT_EQ(view().prompt, Prompt());
    moment.hands.clear();
    expect_play_goes_on();
}

TEST_F(Watching, SaysWhenTheLensIsCoveredAndCarriesOnAfterwards) {
    show(cv::Mat(480, 640, CV_8UC3, cv::Scalar::all(3)), 70);
    EXPECT_EQ(view().prompt.obstacle, Obstacle::too_dark);
    show(picture());
    expect_play_goes_on();
}

TEST_F(Watching, ReadsNothingWhileTheExposureComesBackFromACoveredLens) {
    show(cv::Mat(480, 640, CV_8UC3, cv::Scalar::all(3)), 70);
    // The stone stands for whatever a burnt-out picture seems to show.
    sim::Moment burnt = moment;
    burnt.board.set(at("ia"), white);
    const cv::Mat glaring = studio.shoot(burnt);
    for (int frame = 0; frame < 16; ++frame) {
        show(glaring * (frame % 2 == 0 ? 1.25 : 1.05), 1);
        ASSERT_EQ(view().record.entries.size(), 5);
    }
    show(picture());
    expect_play_goes_on();
}

TEST_F(Watching, DoesNotTakeNoiseOrABlankWallForAClearedBoard) {
    cv::Mat blank(480, 640, CV_8UC3);
    for (const double level : {25, 120, 230}) {
        cv::RNG(1).fill(blank, cv::RNG::NORMAL, cv::Scalar::all(level), cv::Scalar::all(5));
        show(blank, 30);
    }
    show(picture());
    expect_play_goes_on();
}

TEST_F(Watching, DoesNotTakeASheetOfPaperForAClearedBoard) {
    for (const cv::Scalar& colour : {cv::Scalar::all(235), cv::Scalar(120, 170, 200)}) {
        const cv::Mat covered = picture();
        for (const char* corner : {"cc", "ee", "gg", "hh"}) {
            cv::rectangle(covered, cv::Point(studio.pixel(at("aa"))) - cv::Point(90, 30), studio.pixel(at(corner)),
                          colour, cv::FILLED);
            show(covered.clone(), 20);
        }
        show(picture(), 30);
    }
    expect_play_goes_on();
}

TEST(Compass, TellsFromTheStonesThatAGridHasSlippedALine) {
    vision::Compass compass;
    compass.remember(board_from("X O . X\n. . O X", 9));
    EXPECT_EQ(compass.slip_of(sighting_of(board_from(".\nX O . X\n. . O X", 9))), cv::Point(0, 1));
    EXPECT_EQ(compass.slip_of(sighting_of(board_from("X O . X\n. . O X O", 9))), cv::Point(0, 0));
}

}  // namespace
}  // namespace kiroku::test
