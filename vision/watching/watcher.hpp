#pragma once

#include "vision/input/frame_source.hpp"
#include "vision/reading/appearance.hpp"
#include "vision/scanner.hpp"
#include "vision/watching/change_map.hpp"
#include "vision/watching/compass.hpp"

namespace kiroku::vision {

/// Follows a board from frame to frame, doing as little as each frame allows.
class Watcher {
public:
    explicit Watcher(Cadence cadence, std::optional<int> size = std::nullopt) : cadence_(cadence), scanner_(size) {}

    [[nodiscard]] std::variant<Sighting, Obstacle> watch(const Frame& frame);

    /// Learns this table's look, and which way round it is, from a position that the referee believes.
    void confirm(const Board& board);

    /// Where the board is in the picture, even if it is cut off.
    [[nodiscard]] std::optional<Corners> corners() const {
        return track_ && !lost_ ? track_->grid.corners() : scanner_.overhang();
    }

private:
    /// A board whose place is known.
    struct Track {
        Grid grid;
        Flattener flattener;
        ChangeMap changes;
        Reading reading;
        Sighting sighting;
        Seconds read_at;
        Seconds checked_at;
    };

    /// Each of these gives whether the board is still, or again, where the track has it.
    bool keep_up(Track& track, const Pyramid& picture, Seconds now);
    bool read_part(Track& track, const Pyramid& picture, cv::Rect stale);
    bool read_whole(const Grid& grid, const Pyramid& picture, Seconds now);
    bool ask_finder(const Fix& followed, const Pyramid& picture, Seconds now);
    bool search(const Pyramid& picture, Seconds now);

    [[nodiscard]] bool is_time_to_search(const Pyramid& picture, Seconds now);
    void read_free_stones(Track& track, const Pyramid& picture);

    /// Where a new track has a hand, it keeps what the one before had read.
    void look_past_hands(Track& track, const Track& before) const;
    [[nodiscard]] bool is_covered(cv::Point cell, const Track& track, const Reading& reading) const;

    [[nodiscard]] Sighting sighting_of(const Reading& reading, int size) const;

    /// Tracks a fix from now on, turned and shifted to agree with the game so far.
    void adopt(Fix fix, const Pyramid& picture, Seconds now);

    Cadence cadence_;
    Scanner scanner_;
    Compass compass_;
    Appearance appearance_;
    std::optional<Track> track_;
    bool lost_ = true;
    bool jolted_ = false;  ///< The grid has moved far, and the finder has not had a full view since.
    Obstacle obstacle_ = Obstacle::no_board;
    Seconds next_search_{};
    double last_level_ = 0;  ///< The brightness of the last picture in which the board was lost.
    int failed_searches_ = 0;
    int other_size_sightings_ = 0;
};

}  // namespace kiroku::vision
