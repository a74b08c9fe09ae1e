#pragma once

#include "ui/display/page.hpp"

namespace kiroku::ui {

inline constexpr int screen_width = 320;
inline constexpr int screen_height = 240;

void draw_page(Canvas& canvas, const Page& page);

/// The display's pixels, the same for the panel and for the browser.
[[nodiscard]] Bitmap draw_screen(const Page& page);

}  // namespace kiroku::ui
