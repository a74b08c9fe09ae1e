#pragma once

#include "engine/words/phrase.hpp"

namespace kiroku {

/// Why a picture gives no board.
enum class Obstacle { no_board, cut_off, too_dark, no_picture, silent_phone };

/// What is wrong, and what to change.
[[nodiscard]] constexpr MessageId advice(Obstacle obstacle) {
    switch (obstacle) {
        case Obstacle::cut_off:
            return message(
                "the board is cut off by the edge of the picture; move the camera back until all four corners show");
        case Obstacle::too_dark:
            return message("the picture is too dark; add light, and check that nothing covers the lens");
        case Obstacle::no_picture: return message("the camera gives no picture; check its cable");
        case Obstacle::silent_phone: return message("the phone sends no pictures; wake it, and check its Wi-Fi");
        case Obstacle::no_board: break;
    }
    return message("no Go board found; show the whole board from above, filling most of the picture");
}

}  // namespace kiroku
