#pragma once

#include "ui/drawing/canvas.hpp"

namespace kiroku::ui {

/// Fills a square box with a QR code and its quiet border, on whole pixels.
void draw_qr_code(Canvas& canvas, const std::string& text, Box box);

[[nodiscard]] Bitmap qr_code_picture(const std::string& text);

/// In black on white, whatever the terminal's own colours are.
[[nodiscard]] std::string qr_code_for_terminal(const std::string& text);

}  // namespace kiroku::ui
