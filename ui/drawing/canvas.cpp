#include "ui/drawing/canvas.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include <pango/pangocairo.h>

#include "engine/text.hpp"
#include "engine/words/translations.hpp"

namespace kiroku::ui {

namespace {

template <typename T>
using Object = std::unique_ptr<T, decltype(&g_object_unref)>;

/// Fonts know Chinese by its region, and Han letters have other shapes in each.
PangoLanguage* for_fonts(Language language) {
    const std::string tag = replaced(replaced(std::string(language.tag), "Hans", "CN"), "Hant", "TW");
    return pango_language_from_string(tag.c_str());
}

Object<PangoLayout> layout_of(cairo_t* cairo, const std::string& words, double width, Language language) {
    Object<PangoLayout> layout(pango_cairo_create_layout(cairo), g_object_unref);
    // Grey smoothing, because a panel's order of subpixels is unknown.
    const std::unique_ptr<cairo_font_options_t, decltype(&cairo_font_options_destroy)> options(
        cairo_font_options_create(), cairo_font_options_destroy);
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(pango_layout_get_context(layout.get()), options.get());
    pango_context_set_round_glyph_positions(pango_layout_get_context(layout.get()), FALSE);

    pango_context_set_language(pango_layout_get_context(layout.get()), for_fonts(language));
    pango_layout_set_text(layout.get(), printable(words).c_str(), -1);
    pango_layout_set_width(layout.get(), pango_units_from_double(width));
    pango_layout_set_wrap(layout.get(), PANGO_WRAP_WORD_CHAR);
    pango_layout_set_auto_dir(layout.get(), FALSE);
    pango_context_set_base_dir(pango_layout_get_context(layout.get()), PANGO_DIRECTION_LTR);
    return layout;
}

void set_font(PangoLayout* layout, double size, bool bold) {
    const std::unique_ptr<PangoFontDescription, decltype(&pango_font_description_free)> font(
        pango_font_description_new(), pango_font_description_free);
    pango_font_description_set_family(font.get(), "Inter,sans-serif");
    pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_MEDIUM);
    pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
    pango_layout_set_font_description(layout, font.get());
}

/// Unicode would break a line between any two Korean syllables, unless a word joiner stands there.
std::string with_whole_words(const std::string& words) {
    std::string text;
    bool follows_hangul = false;
    for (const char* letter = words.c_str(); *letter != '\0'; letter = g_utf8_next_char(letter)) {
        const bool is_hangul = g_unichar_get_script(g_utf8_get_char(letter)) == G_UNICODE_SCRIPT_HANGUL;
        if (std::exchange(follows_hangul, is_hangul) && is_hangul) text += "\u2060";
        text.append(letter, g_utf8_next_char(letter) - letter);
    }
    return text;
}

bool breaks_a_word(PangoLayout* layout) {
    int count = 0;
    const PangoLogAttr* letters = pango_layout_get_log_attrs_readonly(layout, &count);
    const char* text = pango_layout_get_text(layout);
    for (int i = 1; i < pango_layout_get_line_count(layout); ++i) {
        const int bytes_before = pango_layout_get_line_readonly(layout, i)->start_index;
        if (letters[g_utf8_strlen(text, bytes_before)].is_line_break == 0) return true;
    }
    return false;
}

}  // namespace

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

void Canvas::picture(Box box, Bitmap bitmap) {
    cairo_t* cairo = cairo_.get();
    cairo_save(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, box.width / bitmap.width(), box.height / bitmap.height());
    cairo_set_source_surface(cairo, bitmap.surface().get(), 0, 0);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

void Canvas::text(Box box, const std::string& words, const Style& style) {
    cairo_t* cairo = with(style.ink);
    cairo_save(cairo);
    const bool is_column = style.quarter_turns != 0 && language_.runs_downwards;
    if (style.quarter_turns != 0) {
        cairo_translate(cairo, box.x + box.width / 2, box.y + box.height / 2);
        cairo_rotate(cairo, (is_column ? 1 : style.quarter_turns) * std::numbers::pi / 2);
        box = {-box.height / 2, -box.width / 2, box.height, box.width};
    }
    const Object<PangoLayout> layout =
        layout_of(cairo, style.is_prose ? with_whole_words(printable(words)) : words, box.width, language_);
    if (is_column) pango_context_set_base_gravity(pango_layout_get_context(layout.get()), PANGO_GRAVITY_EAST);
    pango_layout_set_height(layout.get(), pango_units_from_double(box.height));
    pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout.get(), static_cast<PangoAlignment>(style.align));

    const auto fits = [&] { return pango_layout_is_ellipsized(layout.get()) == FALSE && !breaks_a_word(layout.get()); };
    for (const double share : {1.0, 0.9, 0.8, 0.72}) {
        set_font(layout.get(), share * style.size, style.bold);
        if (fits()) break;
    }
    if (!fits() || pango_layout_get_unknown_glyphs_count(layout.get()) > 0) spoiled_.push_back(words);

    // Accents can be stacked without end.
    const Box bounds = box.inset(-style.size, -style.size / 2);
    cairo_rectangle(cairo, bounds.x, bounds.y, bounds.width, bounds.height);
    cairo_clip(cairo);

    // A column's letters are not in the middle of its line.
    PangoRectangle letters{};
    pango_layout_get_pixel_extents(layout.get(), is_column ? &letters : nullptr, is_column ? nullptr : &letters);
    cairo_move_to(cairo, box.x, std::round(box.y + (box.height - letters.height) / 2) - letters.y);
    pango_cairo_show_layout(cairo, layout.get());
    cairo_restore(cairo);
}

void Canvas::text(Box box, const Phrase& phrase, const Style& style) {
    if (!is_translated(phrase, language_)) spoiled_.push_back(english(phrase));
    text(box, worded(phrase, language_), style);
}

double Canvas::width_of(const Phrase& phrase, const Style& style) const {
    const Object<PangoLayout> layout = layout_of(cairo_.get(), worded(phrase, language_), -1, language_);
    set_font(layout.get(), style.size, style.bold);
    int width = 0;
    pango_layout_get_pixel_size(layout.get(), &width, nullptr);
    return width;
}

std::vector<std::string> wrapped(const std::string& words, double width, const Style& style, Language language) {
    // Paper is not hinted, and a picture is, so the same line may come out a little wider.
    constexpr double leeway = 0.95;
    const Surface paper(cairo_recording_surface_create(CAIRO_CONTENT_COLOR, nullptr), cairo_surface_destroy);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(paper.get()), cairo_destroy);
    const Object<PangoLayout> layout = layout_of(cairo.get(), words, leeway * width, language);
    set_font(layout.get(), style.size, style.bold);
    const std::string_view text = pango_layout_get_text(layout.get());
    std::vector<std::string> lines;
    for (const GSList* item = pango_layout_get_lines_readonly(layout.get()); item != nullptr; item = item->next) {
        const auto* line = static_cast<const PangoLayoutLine*>(item->data);
        lines.emplace_back(trimmed(text.substr(line->start_index, line->length)));
    }
    return lines;
}

bool has_glyphs_for(const std::string& words) {
    const Object<PangoContext> context(pango_font_map_create_context(pango_cairo_font_map_get_default()),
                                       g_object_unref);
    const Object<PangoLayout> layout(pango_layout_new(context.get()), g_object_unref);
    pango_layout_set_text(layout.get(), words.c_str(), -1);
    return pango_layout_get_unknown_glyphs_count(layout.get()) == 0;
}

}  // namespace kiroku::ui
