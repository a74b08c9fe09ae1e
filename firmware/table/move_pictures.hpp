#pragma once

#include <set>

#include "firmware/store/library.hpp"
#include "firmware/table/latest_frame.hpp"

namespace kiroku {

/// The points under a hand or a head. The camera may take parts of one for points of the board, so these are the hidden
/// ones, all that are doubtful or not as recorded and join up with them, and one more all round.
[[nodiscard]] Points covered_points(const Sighting& sighting, const Board& recorded);

/// The board as if from straight above, with `aa` at the top left and a margin of one cell, and `covered` painted out.
[[nodiscard]] cv::Mat board_alone(const cv::Mat& picture, const vision::Corners& corners, int size,
                                  const Points& covered);

/// Keeps a picture of the board for each play, in the background. Past their budget, the oldest go.
class MovePictures {
public:
    /// Pictures also leave so much of the card free, so that they never crowd out a game.
    static constexpr std::uintmax_t left_for_games = 100'000'000;

    /// `budget` is in bytes. With none, no picture is kept.
    MovePictures(Library& library, std::uintmax_t budget);
    MovePictures(const MovePictures&) = delete;
    MovePictures& operator=(const MovePictures&) = delete;
    ~MovePictures() { wait(); }

    /// Keeps the frame for each stone that is in the record for the first time. Call it from one thread.
    void follow(const std::string& uid, const TableView& view, SeenFrame frame);

    /// Waits until all that it has been given is on the card.
    void wait();

private:
    void write(const std::string& uid, PlayId play, const std::string& jpeg);
    bool make_room(std::uintmax_t bytes);
    void unless_the_card_fails(const Task& task);

    Library& library_;
    Evidence evidence_;
    std::uintmax_t budget_;
    std::string game_;
    std::set<PlayId> pictured_;  ///< Of that game.
    std::uintmax_t used_ = 0;
    std::atomic<int> waiting_ = 0;
    StatusLog log_;
    Worker worker_{Worker::Priority::background};
};

}  // namespace kiroku
