#pragma once

#include "engine/seconds.hpp"
#include "vision/grid/flattener.hpp"

namespace kiroku::vision {

/// Tells from a thumbnail of the board which cells need reading again, and which of those a hand may be over. It is
/// all the work that a still picture costs. A change of exposure is no change.
class ChangeMap {
public:
    ChangeMap(const Grid& grid, const Pyramid& picture, Seconds now);

    void look(const Pyramid& picture, Seconds now);

    /// Whether anything differs from the frame before.
    [[nodiscard]] bool is_moving() const { return moving_; }

    /// Whether a cell differs from when it was last read.
    [[nodiscard]] bool is_stale(cv::Point cell) const { return stale_(index(cell)) != 0; }
    [[nodiscard]] Seconds stale_for(cv::Point cell) const { return time_ - Seconds(fresh_at_(index(cell))); }

    /// Whether a cell's change is part of one that reaches in from beyond the board, as an arm does.
    [[nodiscard]] bool is_reached(cv::Point cell) const { return reached_(index(cell)) != 0; }

    [[nodiscard]] std::vector<cv::Point> stale_cells() const;

    void mark_read(cv::Point cell);

    /// Goes on comparing a cell with what an earlier map of the same place had read there.
    void inherit(const ChangeMap& earlier, cv::Point cell);

    /// The board's mean colour now.
    [[nodiscard]] cv::Scalar board_colour() const { return colour_; }

private:
    [[nodiscard]] cv::Point index(cv::Point cell) const { return cell - flattener_.cells().tl(); }
    [[nodiscard]] cv::Rect pixels_of(cv::Point cell) const;
    [[nodiscard]] cv::Scalar exposure_of(const cv::Mat& thumbnail) const;

    Flattener flattener_;
    cv::Mat unseen_;  ///< The pixels that the picture does not show, with a frame of them all round.
    cv::Mat now_;     ///< At the exposure of `as_read_`.
    cv::Mat as_read_;
    cv::Scalar exposure_ = cv::Scalar::all(1);
    cv::Scalar colour_;
    Seconds time_;
    cv::Mat_<double> fresh_at_;
    cv::Mat_<std::uint8_t> stale_;
    cv::Mat_<std::uint8_t> reached_;
    bool moving_ = false;
};

}  // namespace kiroku::vision
