#include "vision/watching/watcher.hpp"

#include <utility>

#include <opencv2/imgproc.hpp>

#include "vision/reading/stones.hpp"
#include "vision/watching/hands.hpp"

namespace kiroku::vision {
namespace {

constexpr Seconds read_again_every{0.45};
constexpr Seconds check_every{4};  ///< For changes too faint or too slow for the thumbnail.
constexpr Seconds first_retry{0.2};
constexpr Seconds slowest_retry{1.5};
constexpr Seconds longest_settling{2};

/// A board that is largely covered is more likely to be misplaced by the finder than to have moved.
constexpr float visible_to_move = 0.7F;
constexpr float in_full_view = 0.9F;

/// Lines that fade to this share of their relief at a stroke are more likely the noise of a covered lens.
constexpr float faded = 0.3F;

/// How many times a board of another size must be found, before it is taken for a new one.
constexpr int sightings_of_new_size = 3;

/// A square around the cells, with the context that the reader needs.
cv::Rect window_around(cv::Rect cells, cv::Rect whole) {
    constexpr int context = 2;
    const int needed = std::max(cells.width, cells.height) + 2 * context;
    const int side = std::min(std::max(7, needed + (3 - needed % 4)), whole.width);
    const cv::Point corner = (cells.tl() + cells.br() - cv::Point(side, side)) / 2;
    return {std::clamp(corner.x, whole.x, whole.br().x - side), std::clamp(corner.y, whole.y, whole.br().y - side),
            side, side};
}

bool is_jolt(const Grid& before, const Grid& after) {
    constexpr double cells = 0.25;
    return !std::ranges::equal(before.corners(), after.corners(),
                               [&](cv::Point2f a, cv::Point2f b) { return cv::norm(a - b) < cells * before.pitch(); });
}

/// Whether a board that the finder has found may replace a known grid. A bump leaves the cells their size; beside a
/// hand, a grid of another pitch is more likely to have lines that the board has not.
bool may_replace(const Grid& known, const Fix& found) {
    constexpr float same_pitch = 0.15F;
    constexpr float uncovered = 0.97F;
    const bool is_alike = std::abs(found.grid.pitch() / known.pitch() - 1) < same_pitch;
    return found.alignment.visible >= (is_alike ? visible_to_move : uncovered);
}

/// Whether the points that are in view are where the grid has them.
bool is_in_place(const Reading& reading, cv::Rect cells, int size) {
    float seen = 0;
    float astray = 0;
    for (const cv::Point cell : cells_in(cells)) {
        const CellReading& found = reading[cell];
        const bool is_point = cv::Rect(0, 0, size, size).contains(cell);
        seen += found.visibility();
        if (is_point != (found.on_grid > 0) || (is_point && cv::norm(found.offset) > 0.15)) {
            astray += found.visibility();
        }
    }
    return astray < 1 + 0.2F * seen;
}

}  // namespace

std::variant<Sighting, Obstacle> Watcher::watch(const Frame& frame) {
    const Pyramid& picture = frame.picture;
    if (!lost_ && track_) lost_ = !keep_up(*track_, picture, frame.time);
    if (lost_ && (cadence_ == Cadence::snapshots || is_time_to_search(picture, frame.time))) {
        lost_ = !search(picture, frame.time);
        failed_searches_ = lost_ ? failed_searches_ + 1 : 0;
        next_search_ = frame.time + std::min(first_retry * failed_searches_, slowest_retry);
    }
    if (lost_ || !track_) return obstacle_;

    Sighting sighting = track_->sighting;
    for (const Point point : sighting.points()) {
        if (track_->changes.is_stale(cell_at(point))) sighting[point] = Glimpse::unknown(sighting[point].beyond);
    }
    return sighting;
}

/// A lens that was covered gives burnt-out pictures at first, so a search waits a little for the exposure to settle.
bool Watcher::is_time_to_search(const Pyramid& picture, Seconds now) {
    constexpr double steady = 0.04;
    const double level = brightness(picture);
    const bool is_settling = std::abs(level - std::exchange(last_level_, level)) > steady * level + 1;
    return now >= next_search_ + (is_settling && failed_searches_ > 0 ? longest_settling : Seconds(0));
}

void Watcher::confirm(const Board& board) {
    compass_.remember(board);
    if (track_ && !lost_ && track_->grid.size() == board.size()) appearance_.learn(track_->reading, board);
}

Sighting Watcher::sighting_of(const Reading& reading, int size) const {
    return sighting_from(appearance_.weigh_in(reading, size), size, hidden_from);
}

bool Watcher::keep_up(Track& track, const Pyramid& picture, Seconds now) {
    if (cadence_ == Cadence::snapshots) return read_whole(track.grid, picture, now);
    ChangeMap& changes = track.changes;
    const bool was_moving = changes.is_moving();
    changes.look(picture, now);
    const bool is_due = now - track.read_at >= read_again_every;
    if (now - track.checked_at >= check_every && (is_due || !changes.is_moving())) {
        return read_whole(track.grid, picture, now);
    }

    const std::vector<cv::Point> stale = changes.stale_cells();
    const bool has_settled = was_moving && !changes.is_moving();
    const auto passes = [&](cv::Point cell) { return is_passing(cell, changes); };
    if (stale.empty() || has_settled || (is_due && !std::ranges::all_of(stale, passes))) {
        track.read_at = now;
        return stale.empty() || read_part(track, picture, cv::boundingRect(stale)) ||
               read_whole(track.grid, picture, now);
    }
    read_free_stones(track, picture);
    return true;
}

/// In a quick exchange a stone may stand clear of the hands for one frame, before it is captured.
void Watcher::read_free_stones(Track& track, const Pyramid& picture) {
    constexpr std::size_t most_reads = 3;
    const ChangeMap& changes = track.changes;
    std::vector<cv::Point> lone = changes.stale_cells();
    std::erase_if(lone, [&](cv::Point cell) { return !stands_free(cell, changes, track.grid.size()); });
    std::size_t reads = 0;
    for (const cv::Point cell : lone) {
        if (!changes.is_stale(cell)) continue;
        if (++reads > most_reads || !read_part(track, picture, {cell, cv::Size(1, 1)})) return;
    }
}

bool Watcher::read_part(Track& track, const Pyramid& picture, cv::Rect stale) {
    const cv::Rect whole = track.flattener.cells();
    const cv::Rect window = window_around(stale, whole);
    if (window == whole) return false;
    const int size = track.grid.size();
    const Reading part = scanner_.reader().read(picture, track.flattener, window, track.changes.board_colour());
    const cv::Rect fresh = (stale + cv::Size(2, 2) - cv::Point(1, 1)) & window;
    if (!is_in_place(part, fresh, size)) return false;

    for (const cv::Point cell : cells_in(fresh)) {
        if (is_covered(cell, track, part)) continue;
        track.reading[cell] = part[cell];
        track.changes.mark_read(cell);
    }
    track.sighting = sighting_of(track.reading, size);
    return true;
}

bool Watcher::read_whole(const Grid& grid, const Pyramid& picture, Seconds now) {
    const Fix fix = scanner_.follow(picture, grid);
    if (!scanner_.holds(fix)) return false;
    if (cadence_ == Cadence::video && track_ && fix.reading.relief < faded * track_->reading.relief) return false;
    if (jolted_ || is_jolt(grid, fix.grid)) return ask_finder(fix, picture, now);
    adopt(fix, picture, now);
    return true;
}

/// A grid that was pulled far may have caught the right lines in one part of the board, and the next ones in another.
bool Watcher::ask_finder(const Fix& followed, const Pyramid& picture, Seconds now) {
    jolted_ = true;
    const auto found = scanner_.find(picture);
    const Fix* other = std::get_if<Fix>(&found);
    if (other == nullptr && std::get<Obstacle>(found) == Obstacle::cut_off) return false;
    const bool is_comparable =
        other != nullptr && other->grid.size() == followed.grid.size() && may_replace(followed.grid, *other);
    if (is_comparable) jolted_ = other->alignment.visible < in_full_view;
    adopt(is_comparable && other->alignment.quality() > followed.alignment.quality() ? *other : followed, picture, now);
    return true;
}

bool Watcher::search(const Pyramid& picture, Seconds now) {
    if (track_ && cadence_ == Cadence::video && failed_searches_ > 0 && read_whole(track_->grid, picture, now)) {
        return true;
    }
    const auto found = scanner_.find(picture);
    if (const auto* obstacle = std::get_if<Obstacle>(&found)) {
        obstacle_ = *obstacle;
        return false;
    }
    const Fix& fix = std::get<Fix>(found);
    if (track_ && !may_replace(track_->grid, fix)) return false;
    if (track_ && fix.grid.size() != track_->grid.size() && ++other_size_sightings_ < sightings_of_new_size) {
        return false;
    }
    adopt(fix, picture, now);
    return true;
}

void Watcher::adopt(Fix fix, const Pyramid& picture, Seconds now) {
    const int size = fix.grid.size();
    Sighting sighting = sighting_of(fix.reading, size);
    const auto prefer = [&](Fix other) {
        fix = std::move(other);
        sighting = sighting_of(fix.reading, size);
    };
    if (const int turns = compass_.turns_for(fix.grid, sighting); turns != 0) {
        prefer(scanner_.follow(picture, fix.grid.turned(turns)));
    }
    if (const cv::Point slip = compass_.slip_of(sighting); slip != cv::Point()) {
        if (Fix mended = scanner_.follow(picture, fix.grid.window(slip, size)); scanner_.holds(mended)) prefer(mended);
    }
    const Grid& grid = fix.grid;
    compass_.remember(grid);
    Track track{
        grid, Flattener(grid, 1, PointReader::pixels_a_cell), ChangeMap(grid, picture, now), fix.reading, sighting, now,
        now};
    if (cadence_ == Cadence::video && track_ && size == track_->grid.size() && !is_jolt(track_->grid, grid)) {
        if (lost_) track_->changes.look(picture, now);
        look_past_hands(track, *track_);
    }
    track_ = std::move(track);
    other_size_sightings_ = 0;
}

void Watcher::look_past_hands(Track& track, const Track& before) const {
    const Reading seen = track.reading;
    const int size = track.grid.size();
    for (const cv::Point cell : cells_in(seen.cells())) {
        if (!is_covered(cell, before, seen)) continue;
        track.reading[cell] = before.reading[cell];
        track.changes.inherit(before.changes, cell);
    }
    track.sighting = sighting_of(track.reading, size);
}

bool Watcher::is_covered(cv::Point cell, const Track& track, const Reading& reading) const {
    const int size = track.grid.size();
    return is_in_hand(cell, track.changes, reading, size) ||
           is_under_a_sheet(cell, track.changes, reading, appearance_, size);
}

}  // namespace kiroku::vision
