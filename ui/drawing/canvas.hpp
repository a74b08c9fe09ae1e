#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/words/phrase.hpp"
#include "ui/drawing/bitmap.hpp"

namespace kiroku::ui {

struct Ink {
    double red = 0;
    double green = 0;
    double blue = 0;
    double opacity = 1;

    [[nodiscard]] static constexpr Ink hex(unsigned rgb) {
        return {(rgb >> 16U) / 255.0, (rgb >> 8U & 255U) / 255.0, (rgb & 255U) / 255.0};
    }
    [[nodiscard]] constexpr Ink faded(double share) const { return {red, green, blue, opacity * share}; }
};

struct Spot {
    double x = 0;
    double y = 0;

    bool operator==(const Spot&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] static Box around(Spot centre, double half) {
        return {centre.x - half, centre.y - half, 2 * half, 2 * half};
    }
    [[nodiscard]] Box inset(double across, double down) const {
        return {x + across, y + down, width - 2 * across, height - 2 * down};
    }
};

enum class Align { left, centre, right };

struct Style {
    double size = 14;  ///< In pixels.
    Ink ink;
    bool bold = false;
    Align align = Align::left;
    int quarter_turns = 0;  ///< 1 reads downwards, and -1 upwards. A language that runs downwards stays upright.
    bool is_prose = false;  ///< Korean then wraps only at spaces.
};

/// The few shapes that Kiroku draws, on any Cairo surface.
class Canvas {
public:
    explicit Canvas(cairo_surface_t* surface, Language language = {})
        : cairo_(cairo_create(surface), cairo_destroy), language_(language) {}

    [[nodiscard]] Language language() const { return language_; }

    void fill(Box box, Ink ink);
    void outline(Box box, Ink ink, double width);
    void line(Spot from, Spot to, Ink ink, double width);
    void disc(Spot centre, double radius, Ink ink);
    void ring(Spot centre, double radius, Ink ink, double width);
    void picture(Box box, Bitmap bitmap);

    /// Centres plain text between the box's top and bottom. To fit, it wraps, then shrinks, then ends in "…".
    void text(Box box, const std::string& words, const Style& style);
    void text(Box box, const Phrase& phrase, const Style& style);

    /// Of a text on one line, at its full size.
    [[nodiscard]] double width_of(const Phrase& phrase, const Style& style) const;

    /// Each text so far that ended in "…", or had a word broken, a letter that no font has, or no translation.
    [[nodiscard]] const std::vector<std::string>& spoiled() const { return spoiled_; }

private:
    cairo_t* with(Ink ink, double width = 1);

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo_;
    Language language_;
    std::vector<std::string> spoiled_;
};

/// Breaks plain text into lines, each of which fits a box of that width.
[[nodiscard]] std::vector<std::string> wrapped(const std::string& words, double width, const Style& style,
                                               Language language);

/// Whether the installed fonts can draw all of a text.
[[nodiscard]] bool has_glyphs_for(const std::string& words);

}  // namespace kiroku::ui
