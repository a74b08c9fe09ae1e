#pragma once

#include "ui/display/page.hpp"

namespace kiroku::ui {

struct Aim {
    Message message;
    Spot towards;  ///< Which way in the picture the camera should turn, if any: each of x and y is -1, 0 or 1.
};

[[nodiscard]] Aim judge_aim(const Viewfinder& viewfinder);

void draw_viewfinder(Canvas& canvas, const Viewfinder& viewfinder, Box box);

}  // namespace kiroku::ui
