#include "ui/display/screen.hpp"

#include <fstream>

#include "tests/support/lessons.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scenes.hpp"
#include "ui/display/markings.hpp"
#include "ui/display/wording.hpp"
#include "vision/input/picture_file.hpp"

namespace kiroku::test {
namespace {

ui::Bitmap screen_of(const TableView& view) {
    return ui::draw_screen({ui::TableBody{view}});
}

std::string said(const std::string& scene) {
    return said_by(scenes().at(scene));
}

TEST(Display, SaysWhatToDo) {
    EXPECT_EQ(said("playing"), "Black to play / ");
    EXPECT_EQ(said("remove"), "Take off 2 white stones / F16  G16");
    EXPECT_EQ(said("ko"), "Ko: lift D5 / Play elsewhere first");
    EXPECT_EQ(said("turn"), "Out of turn: K10 / Did Black pass? Then just play on");
    EXPECT_THAT(said("knocked"), HasSubstr("Move E4 back to D4"));
    EXPECT_THAT(said("handicap"), HasSubstr("Black places 4 stones"));
    EXPECT_THAT(said("result"), HasSubstr("White wins by 5.5"));
}

TEST(Display, SaysWhichWayToTurnACameraThatMissesACorner) {
    EXPECT_EQ(said("corner-unseen"), "Black to play / Board cut off: aim the camera left");
    const auto advice = [](std::set<Edge> edges) { return english(ui::camera_advice({{}, std::move(edges)})); };
    EXPECT_THAT(advice({Edge::bottom}), EndsWith("aim the camera down"));
    EXPECT_THAT(advice({Edge::top, Edge::right}), EndsWith("aim the camera up and right"));
    EXPECT_THAT(advice({Edge::left, Edge::right}), EndsWith("move the camera back"));
}

TEST(Display, NamesAPointAsTheRecordsFilesDo) {
    TableView view = scenes().at("ko");
    view.record.terms.black_seat = 2;
    EXPECT_EQ(english(ui::message_for(view).headline), "Ko: lift F5");
}

TEST(Display, GivesTheReasonForARuleWhenTeaching) {
    TableView view = scenes().at("ko");
    view.preferences.mode = Mode::teaching;
    EXPECT_EQ(english(ui::message_for(view).detail), "Retaking at once could go on for ever");
}

TEST(Display, ShowsCaptivesThatTheRecordHasAlreadyTakenOff) {
    EXPECT_EQ(scenes().at("remove").board[at("fd")], std::nullopt);
    EXPECT_EQ(ui::diagram_for(scenes().at("remove")).board[at("fd")], white);
}

TEST(Display, ZoomsInOnAPromptWithLandmarksAroundIt) {
    EXPECT_EQ(ui::part_around(points_from("jj"), 19).corner, at("ff"));
    EXPECT_EQ(ui::part_around(points_from("sa"), 19).corner, at("ka"));
    EXPECT_EQ(ui::part_around(points_from("aa ss"), 19).lines, 19);
}

TEST(Display, TurnsToThePlayersSeat) {
    TableView view{.phase = Phase::playing, .board = board_from("X", 9)};
    EXPECT_EQ(screen_of(view).pixel(31, 15), 0x101010);
    view.preferences.seat = 1;
    EXPECT_NE(screen_of(view).pixel(31, 15), 0x101010);
    EXPECT_EQ(screen_of(view).pixel(193, 15), 0x101010);
}

/// Also leaves each screen in the folder that KIROKU_SCREENS names, to be looked at.
TEST(Display, EveryScreenIsDifferentAndItsPngHasThePanelsPixels) {
    std::vector<ui::Bitmap> others;
    for (const auto& [name, page] : pages()) {
        const ui::Bitmap screen = ui::draw_screen(page);
        EXPECT_EQ(std::ranges::count(others, screen), 0) << name;
        others.push_back(screen);
        if (const char* folder = std::getenv("KIROKU_SCREENS")) {
            std::ofstream(std::filesystem::path(folder) / (name + ".png")) << screen.png();
        }

        const cv::Mat_<cv::Vec3b> decoded = vision::decode_picture(screen.png()).pixels;
        ASSERT_EQ(decoded.size(), cv::Size(320, 240));
        int different = 0;
        for (auto pixel = decoded.begin(); pixel != decoded.end(); ++pixel) {
            different += screen.pixel(pixel.pos().x, pixel.pos().y) !=
                                 (*pixel)[2] * 0x10000U + (*pixel)[1] * 0x100U + (*pixel)[0]
                             ? 1
                             : 0;
        }
        EXPECT_EQ(different, 0) << name;
    }
}

}  // namespace
}  // namespace kiroku::test
