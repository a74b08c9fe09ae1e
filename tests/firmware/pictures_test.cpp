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
    // The camera takes part of the head for a stone. Another stray stone is really there.
    Sighting sighting = sighting_of(board_from(". O", 9));
    sighting[at("aa")] = Glimpse::unknown();
    sighting[at("ee")].stone = black;
    const Points covered = covered_points(sighting, Board(9));
    EXPECT_EQ(sorted(covered), "aa ab ba bb ca");
    const cv::Mat_<cv::Vec3b> still = board_alone(frame.picture, frame.corners.value_or(vision::Corners()), 9, covered);
    EXPECT_EQ(still(0, 0), cv::Vec3b::all(128));
    EXPECT_EQ(still(110, 110), cv::Vec3b::all(128));
    EXPECT_EQ(still(240, 240), cv::Vec3b(0, 0, 255));
}

using Pictures = GamesFolder;

TEST_F(Pictures, AMoveThatWasPutInLaterIsNotGivenThePresentBoard) {
    RecordedTable table(folder);
    table.play("Bcc Wgg").press(edit::InsertMove{MoveNumber{2}, move_from("Wee")});
    const StoredGame game = stored(table.library, 1);
    PictureStore store(table.library, 1'000'000);
    MovePictures(store).follow(game.uid, table.sitting.view(), frame_of(Board(9)));
    store.wait();
    EXPECT_THAT(Evidence(folder).picture(game.uid, game.game.record.entries.at(0).id), Not(IsEmpty()));
    EXPECT_THAT(Evidence(folder).picture(game.uid, game.game.record.entries.at(1).id), IsEmpty());
}

using PictureBudget = GamesFolder;

TEST_F(PictureBudget, TheOldestPicturesGoFirstAndNoGameOrLog) {
    stock({"One", "Two", "Three"});
    Library library(folder);
    const Evidence evidence(folder);
    const SeenFrame frame = frame_of(Board(9));
    const auto film = [&](std::uintmax_t budget, int id) {
        PictureStore store(library, budget);
        MovePictures(store).follow(stored(library, id).uid,
                                   {.record = stored(library, id).game.record, .board = Board(9)}, frame);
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
