#include "vision/watching/hands.hpp"

namespace kiroku::vision {
namespace {

/// After this, a change in which the reader sees no hand is a shadow or a patch of light.
constexpr Seconds shadow_from{1.5};

/// After this, a hand is part of the scene, and the reader alone says what is beside it.
constexpr Seconds at_rest_from{12};

/// Past the edge the reader cannot tell a hand from the table, so a change there is given longer.
constexpr Seconds shadow_at_edge_from{5};

constexpr int longest_finger = 2;

cv::Rect around(cv::Point cell, int reach) {
    return {cell - cv::Point(reach, reach), cv::Size(2 * reach + 1, 2 * reach + 1)};
}

}  // namespace

bool is_passing(cv::Point cell, const ChangeMap& changes) {
    return changes.is_reached(cell) && changes.stale_for(cell) < shadow_from;
}

bool stands_free(cv::Point cell, const ChangeMap& changes, int size) {
    constexpr int most_changed = 5;
    const auto is_stale = [&](cv::Point near) { return changes.is_stale(near); };
    return cv::Rect(0, 0, size, size).contains(cell) && !changes.is_reached(cell) &&
           std::ranges::count_if(cells_in(around(cell, 1)), is_stale) <= most_changed;
}

bool is_in_hand(cv::Point cell, const ChangeMap& changes, const Reading& reading, int size) {
    if (is_passing(cell, changes)) return true;
    if (changes.stale_for(cell) >= at_rest_from) return false;
    const int reach = changes.is_reached(cell) ? longest_finger : 0;
    return std::ranges::any_of(cells_in(around(cell, reach) & reading.cells()), [&](cv::Point near) {
        const bool is_a_point_in_view = cv::Rect(0, 0, size, size).contains(near) && !reading[near].beyond;
        if (is_a_point_in_view) return 1 - reading[near].visibility() > hidden_from;
        return changes.is_reached(near) && changes.stale_for(cell) < shadow_at_edge_from;
    });
}

bool is_under_a_sheet(cv::Point cell, const ChangeMap& changes, const Reading& reading, const Appearance& appearance,
                      int size) {
    constexpr int smallest_sheet = 3;
    const cv::Rect points = cv::Rect(0, 0, size, size) & reading.cells();
    const auto went_blank = [&](cv::Point near) {
        return changes.is_stale(near) && appearance.is_blank(reading[near]);
    };
    return points.contains(cell) && went_blank(cell) &&
           std::ranges::count_if(cells_in(around(cell, 1) & points), went_blank) >= smallest_sheet;
}

}  // namespace kiroku::vision
