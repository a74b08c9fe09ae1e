#pragma once

#include <opencv2/core.hpp>

#include "engine/referee/command.hpp"

namespace kiroku {

struct Shot {
    Seconds time{};                ///< Since the camera was made. It is the table's only clock.
    cv::Mat picture;               ///< Blue, green and red bytes. Empty while the camera is not working.
    std::vector<Command> presses;  ///< What simulated players pressed since the last shot.
};

/// A live source of pictures. What comes while nobody is asking is dropped.
class Camera {
public:
    Camera() = default;
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;
    virtual ~Camera() = default;

    /// Waits for the next picture, but not for long. `has_board` says whether the last ones showed a board.
    [[nodiscard]] virtual Shot next(bool has_board) = 0;
};

inline constexpr Seconds frame_time{0.1};

}  // namespace kiroku
