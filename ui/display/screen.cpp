#include "ui/display/screen.hpp"

#include "ui/display/markings.hpp"
#include "ui/display/sidebar.hpp"
#include "ui/display/wording.hpp"
#include "ui/drawing/palette.hpp"

namespace kiroku::ui {
namespace {

constexpr Box board_box{0, 0, 192, 192};
constexpr Box side_box{192, 0, 128, 192};
constexpr Box message_box{0, 192, 320, 48};

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

Surface surface_on(std::vector<std::uint32_t>& pixels) {
    auto* bytes = reinterpret_cast<unsigned char*>(pixels.data());
    return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_RGB24, Screen::width, Screen::height,
                                                4 * Screen::width),
            cairo_surface_destroy};
}

void draw_message(Canvas& canvas, const Message& message) {
    constexpr std::array backgrounds{palette::slate, palette::blue, palette::amber, palette::red, palette::green};
    const Ink ink = message.tone == Message::Tone::request ? palette::black : palette::paper;
    canvas.fill(message_box, backgrounds.at(static_cast<std::size_t>(message.tone)));
    const Box box = message_box.inset(4, 1);
    if (message.detail.empty()) return canvas.text(box, message.headline, {26, ink, true, Align::centre});
    canvas.text({box.x, box.y, box.width, 27}, message.headline, {21, ink, true, Align::centre});
    canvas.text({box.x, box.y + 26, box.width, 19}, message.detail, {14, ink, false, Align::centre});
}

/// Shows which part of the board the picture is zoomed in on.
void draw_locator(Canvas& canvas, const Diagram& diagram, Part part) {
    const int size = diagram.board.size();
    const int pitch = 118 / size;
    const double side = pitch * size;
    const Box box{side_box.x + (side_box.width - side) / 2, 38, side, side};
    draw(canvas, diagram, {{}, size}, box);
    canvas.outline({box.x + pitch * part.corner.column, box.y + pitch * part.corner.row, 1.0 * pitch * part.lines,
                    1.0 * pitch * part.lines},
                   palette::red, 2);
}

void draw_table(Canvas& canvas, const TableView& view) {
    const int size = view.board.size();
    const int seat = view.preferences.seat;
    Points focus = view.count ? Points() : view.prompt.points;
    for (Point& point : focus) point = turned(point, size, seat);
    const Diagram diagram = diagram_for(view).turned(seat);
    const Part part = part_around(focus, size);
    draw(canvas, diagram, part, board_box);
    if (view.count) return draw_count(canvas, view, *view.count, side_box);
    if (part.lines < size) return draw_locator(canvas, diagram, part);
    draw_standing(canvas, view, side_box);
}

void draw_title(Canvas& canvas) {
    draw_stone(canvas, {140, 68}, 22, Colour::white);
    canvas.disc({180, 68}, 23, palette::mist);
    draw_stone(canvas, {180, 68}, 22, Colour::black);
    canvas.text({0, 100, Screen::width, 50}, "Kiroku", {36, palette::paper, true, Align::centre});
}

}  // namespace

Screen::Screen(const TableView& view) : pixels_(std::size_t{width} * height) {
    const Surface surface = surface_on(pixels_);
    Canvas canvas(surface.get());
    canvas.fill({0, 0, width, height}, palette::night);
    if (view.phase == Phase::looking) {
        draw_title(canvas);
    } else {
        draw_table(canvas, view);
    }
    draw_message(canvas, message_for(view));
    cairo_surface_flush(surface.get());
}

std::string Screen::png() const {
    std::vector<std::uint32_t> copy = pixels_;
    std::string bytes;
    const auto append = [](void* target, const unsigned char* data, unsigned length) {
        static_cast<std::string*>(target)->append(reinterpret_cast<const char*>(data), length);
        return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_write_to_png_stream(surface_on(copy).get(), append, &bytes);
    return bytes;
}

}  // namespace kiroku::ui
