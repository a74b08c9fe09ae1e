#include "ui/drawing/bitmap.hpp"

namespace kiroku::ui {

Surface Bitmap::surface() {
    auto* bytes = reinterpret_cast<unsigned char*>(pixels_.data());
    return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, width_, height_, 4 * width_),
            cairo_surface_destroy};
}

std::string Bitmap::png() const {
    Bitmap copy = *this;
    std::string bytes;
    cairo_surface_write_to_png_stream(copy.surface().get(), append_to_string, &bytes);
    return bytes;
}

cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned length) {
    static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), length);
    return CAIRO_STATUS_SUCCESS;
}

}  // namespace kiroku::ui
