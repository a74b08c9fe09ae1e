#pragma once

#include <mutex>

#include "engine/view/table_view.hpp"
#include "ui/display/page.hpp"
#include "vision/grid/grid.hpp"

namespace kiroku {

/// The camera's pictures, for people: the latest, and the one in which each move of the game was seen. Any thread may
/// look.
class Album {
public:
    /// The margin of a move's picture, in cells.
    static constexpr int margin = 1;

    void set_latest(cv::Mat picture, std::optional<vision::Corners> corners);

    /// Keeps the latest picture for the moves that are new.
    void follow(const TableView& before, const TableView& after);

    // These give nothing if there is no such picture.
    [[nodiscard]] std::string latest_jpeg() const;
    [[nodiscard]] std::string jpeg_of(Move move) const;
    [[nodiscard]] ui::Viewfinder viewfinder() const;

private:
    struct Latest {
        cv::Mat picture;
        std::optional<vision::Corners> corners;
    };

    [[nodiscard]] Latest latest() const;

    mutable std::mutex mutex_;
    Latest latest_;
    std::vector<std::pair<Move, std::shared_ptr<const std::string>>> stills_;
};

}  // namespace kiroku
