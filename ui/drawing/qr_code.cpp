#include "ui/drawing/qr_code.hpp"

#include <array>
#include <cmath>

#include <qrencode.h>

#include "ui/drawing/palette.hpp"

namespace kiroku::ui {
namespace {

constexpr int quiet_modules = 4;

/// The dark modules, row by row. There are none for a text that is too long.
std::vector<std::vector<bool>> modules_of(const std::string& text) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
    const int width = code ? code->width : 0;
    std::vector<std::vector<bool>> rows(width);
    for (int i = 0; i < width * width; ++i) rows[i / width].push_back((code->data[i] & 1U) != 0);
    return rows;
}

}  // namespace

void draw_qr_code(Canvas& canvas, const std::string& text, Box box) {
    canvas.fill(box, palette::paper);
    const auto dark = modules_of(text);
    const auto width = static_cast<int>(dark.size());
    const double module = std::floor(box.width / (width + 2 * quiet_modules));
    const double margin = std::floor((box.width - module * width) / 2);
    for (int row = 0; row < width; ++row) {
        for (int column = 0; column < width; ++column) {
            if (!dark[row][column]) continue;
            canvas.fill({box.x + margin + module * column, box.y + margin + module * row, module, module}, Ink());
        }
    }
}

Bitmap qr_code_picture(const std::string& text) {
    const int side = 8 * (static_cast<int>(modules_of(text).size()) + 2 * quiet_modules);
    Bitmap picture(side, side);
    Canvas canvas(picture.surface().get());
    draw_qr_code(canvas, text, Box::around({side / 2.0, side / 2.0}, side / 2.0));
    return picture;
}

std::string qr_code_for_terminal(const std::string& text) {
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    const auto dark = modules_of(text);
    const auto width = static_cast<int>(dark.size());
    const auto at = [&](int row, int column) {
        return std::min(row, column) >= 0 && std::max(row, column) < width && dark[row][column] ? 1 : 0;
    };
    std::string lines;
    for (int row = -quiet_modules; row < width + quiet_modules; row += 2) {
        lines += "\x1b[30;107m";
        for (int column = -quiet_modules; column < width + quiet_modules; ++column) {
            lines += blocks.at(at(row, column) + 2 * at(row + 1, column));
        }
        lines += "\x1b[0m\n";
    }
    return lines;
}

}  // namespace kiroku::ui
