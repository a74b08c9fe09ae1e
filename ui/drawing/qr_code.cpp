#include "ui/drawing/qr_code.hpp"

#include <cmath>

#include <qrencode.h>

#include "ui/drawing/palette.hpp"

namespace kiroku::ui {

void draw_qr_code(Canvas& canvas, const std::string& text, Box box) {
    constexpr int quiet_modules = 4;
    canvas.fill(box, palette::paper);
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
    if (!code) return;
    const double module = std::floor(box.width / (code->width + 2 * quiet_modules));
    const double margin = std::floor((box.width - module * code->width) / 2);
    for (int row = 0; row < code->width; ++row) {
        for (int column = 0; column < code->width; ++column) {
            if ((code->data[row * code->width + column] & 1U) == 0) continue;
            canvas.fill({box.x + margin + module * column, box.y + margin + module * row, module, module}, Ink());
        }
    }
}

}  // namespace kiroku::ui
