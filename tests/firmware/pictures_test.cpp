#include "firmware/table/move_pictures.hpp"
#include "tests/support/games_folder.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku::test {
namespace {

SeenFrame frame_of(const Board& board) {
    sim::Studio studio(9, 1);
    return {
        studio.shoot(board),
        vision::Corners{studio.pixel(at("aa")), studio.pixel(at("ia")), studio.pixel(at("ii")), studio.pixel(at("ai"))},
        sighting_of(board)};
}

TEST(BoardAlone, ShowsNothingOfWhatLeansOverIt) {
    SeenFrame frame = frame_of(Board(9));
    frame.picture.setTo(cv::Scalar(0, 0, 255));
    Sighting sighting(9);
    for (const Point point : points_from("aa ba ee")) sighting[point] = Glimpse::unknown();
    const cv::Mat_<cv::Vec3b> still = board_alone(frame.picture, frame.corners.value_or(vision::Corners()), sighting);
    for (const cv::Point hidden : {cv::Point(0, 0), cv::Point(110, 60), cv::Point(240, 240)}) {
        EXPECT_EQ(still(hidden), cv::Vec3b::all(128));
    }
    EXPECT_EQ(still(240, 290), cv::Vec3b(0, 0, 255));
}

using PictureBudget = GamesFolder;

TEST_F(PictureBudget, TheOldestPicturesGoFirstAndNoGameOrLog) {
    stock({"One", "Two", "Three"});
    Library library(folder);
    const Evidence evidence(folder);
    const SeenFrame frame = frame_of(Board(9));
    const auto film = [&](std::uintmax_t budget, int id) {
        MovePictures(library, budget).follow(stored(library, id).uid, stored(library, id).game.record, frame);
    };
    const auto kept = [&] {
        std::string marks;
        for (int id = 1; id <= 3; ++id) {
            const StoredGame game = stored(library, id);
            for (const Entry& entry : game.game.record.entries) {
                marks += evidence.picture(game.uid, entry.id).empty() ? '-' : 'x';
            }
        }
        return marks;
    };
    film(1'000'000, 1);
    const std::uintmax_t budget = evidence.picture_bytes() * 7 / 4;
    film(budget, 2);
    EXPECT_EQ(kept(), "-xxx--");
    film(budget, 3);
    EXPECT_EQ(kept(), "---xxx");
    film(0, 1);
    EXPECT_EQ(kept(), "------");
    EXPECT_EQ(players(library), "Three;Two;One;");
    EXPECT_THAT(evidence.log(stored(library, 1).uid, {}), Not(IsEmpty()));
}

}  // namespace
}  // namespace kiroku::test
