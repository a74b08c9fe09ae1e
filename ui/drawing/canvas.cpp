#include "ui/drawing/canvas.hpp"

#include <cmath>
#include <numbers>

#include <pango/pangocairo.h>

namespace kiroku::ui {

cairo_t* Canvas::with(Ink ink, double width) {
    cairo_t* cairo = cairo_.get();
    cairo_new_path(cairo);
    cairo_set_source_rgba(cairo, ink.red, ink.green, ink.blue, ink.opacity);
    cairo_set_line_width(cairo, width);
    return cairo;
}

void Canvas::fill(Box box, Ink ink) {
    cairo_rectangle(with(ink), box.x, box.y, box.width, box.height);
    cairo_fill(cairo_.get());
}

void Canvas::outline(Box box, Ink ink, double width) {
    cairo_rectangle(with(ink, width), box.x, box.y, box.width, box.height);
    cairo_stroke(cairo_.get());
}

void Canvas::line(Spot from, Spot to, Ink ink, double width) {
    cairo_move_to(with(ink, width), from.x, from.y);
    cairo_line_to(cairo_.get(), to.x, to.y);
    cairo_stroke(cairo_.get());
}

void Canvas::disc(Spot centre, double radius, Ink ink) {
    cairo_arc(with(ink), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    cairo_fill(cairo_.get());
}

void Canvas::ring(Spot centre, double radius, Ink ink, double width) {
    cairo_arc(with(ink, width), centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
    cairo_stroke(cairo_.get());
}

void Canvas::text(Box box, const std::string& words, const Style& style) {
    cairo_t* cairo = with(style.ink);
    const std::unique_ptr<PangoLayout, decltype(&g_object_unref)> layout(pango_cairo_create_layout(cairo),
                                                                         g_object_unref);
    const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(
        pango_font_description_new(), pango_font_description_free);
    pango_font_description_set_family(font.get(), "Inter,sans-serif");
    pango_font_description_set_weight(font.get(), style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_MEDIUM);
    pango_font_description_set_absolute_size(font.get(), style.size * PANGO_SCALE);
    pango_layout_set_font_description(layout.get(), font.get());

    // Grey smoothing, because a panel's order of subpixels is unknown.
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout.get()), options.get());
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout.get()), FALSE);

    pango_layout_set_text(layout.get(), words.c_str(), -1);
    pango_layout_set_width(layout.get(), pango_units_from_double(box.width));
    pango_layout_set_height(layout.get(), pango_units_from_double(box.height));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    pango_layout_set_auto_dir(layout.get(), FALSE);
    pango_layout_set_alignment(layout.get(), static_cast<PangoAlignment>(style.align));

    int height = 0;
    pango_layout_get_pixel_size(layout.get(), nullptr, &height);
    cairo_move_to(cairo, box.x, std::round(box.y + (box.height - height) / 2));
    pango_cairo_show_layout(cairo, layout.get());
}

}  // namespace kiroku::ui
