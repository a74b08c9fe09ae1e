#pragma once

#include "ui/drawing/canvas.hpp"

namespace kiroku::ui {

/// Fills a square box with a QR code and its quiet border, on whole pixels.
void draw_qr_code(Canvas& canvas, const std::string& text, Box box);

}  // namespace kiroku::ui
