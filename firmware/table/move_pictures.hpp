#pragma once

#include <set>

#include "firmware/table/latest_frame.hpp"
#include "firmware/table/picture_store.hpp"

namespace kiroku {

/// The points under a hand or a head. The camera may take parts of one for points of the board, so these are the hidden
/// ones, all that are doubtful or not as recorded and join up with them, and one more all round.
[[nodiscard]] Points covered_points(const Sighting& sighting, const Board& recorded);

/// The board as if from straight above, with `aa` at the top left and a margin of one cell, and `covered` painted out.
[[nodiscard]] cv::Mat board_alone(const cv::Mat& picture, const vision::Corners& corners, int size,
                                  const Points& covered, int side = 480);

/// Takes a picture of the board for each play at one table.
class MovePictures {
public:
    explicit MovePictures(PictureStore& store) : store_(store) {}

    /// Keeps the frame for each stone that is in the record for the first time.
    void follow(const std::string& uid, const TableView& view, const SeenFrame& frame);

private:
    PictureStore& store_;
    std::string game_;
    std::set<PlayId> pictured_;  ///< Of that game.
};

}  // namespace kiroku
