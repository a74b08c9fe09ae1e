#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <cairo.h>

namespace kiroku::ui {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

/// Opaque pixels, row by row.
class Bitmap {
public:
    Bitmap(int width, int height) : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }

    /// 0xRRGGBB.
    [[nodiscard]] std::uint32_t pixel(int x, int y) const { return pixels_[y * width_ + x] & 0xffffffU; }
    [[nodiscard]] std::uint32_t* data() { return pixels_.data(); }

    /// For drawing on. It must not outlive the bitmap.
    [[nodiscard]] Surface surface();
    [[nodiscard]] std::string png() const;

    bool operator==(const Bitmap&) const = default;

private:
    int width_;
    int height_;
    std::vector<std::uint32_t> pixels_;
};

/// A Cairo writer, whose closure is a `std::string`.
cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned length);

}  // namespace kiroku::ui
