#include "ui/display/screen.hpp"

#include <cmath>

#include "ui/display/aim.hpp"
#include "ui/display/markings.hpp"
#include "ui/display/sidebar.hpp"
#include "ui/drawing/palette.hpp"
#include "ui/drawing/qr_code.hpp"

namespace kiroku::ui {
namespace {

constexpr double rail = 16;  ///< The width of a button's label.
constexpr Box body_box{rail, 0, screen_width - 2 * rail, 192};
constexpr Box board_box{rail, 0, 192, 192};
constexpr Box side_box{rail + 192, 0, 96, 192};
constexpr Box message_box{0, 192, screen_width, 48};

void draw_message(Canvas& canvas, const Message& message) {
    constexpr std::array backgrounds{palette::slate, palette::blue, palette::amber, palette::red, palette::green};
    const Ink ink = message.tone == Message::Tone::request ? palette::black : palette::paper;
    canvas.fill(message_box, backgrounds.at(static_cast<std::size_t>(message.tone)));
    const Box box = message_box.inset(4, 1);
    if (message.detail.empty()) return canvas.text(box, message.headline, {26, ink, true, Align::centre});
    canvas.text({box.x, box.y, box.width, 27}, message.headline, {21, ink, true, Align::centre});
    canvas.text({box.x, box.y + 26, box.width, 19}, message.detail, {14, ink, false, Align::centre});
}

/// Each label runs along the edge beside its button.
void draw_labels(Canvas& canvas, const PerButton<Phrase>& labels) {
    constexpr double length = body_box.height / 2;
    for (std::size_t i = 0; i < labels.size(); ++i) {
        const bool is_left = i < 2;
        const Box tab{is_left ? 0 : screen_width - rail, i % 2 == 0 ? 0 : length, rail, length};
        canvas.fill(tab, palette::night);
        if (labels.at(i).empty()) continue;
        canvas.fill(tab.inset(0, 1), palette::mist);
        canvas.text(tab.inset(0, 3), labels.at(i), {13, palette::black, true, Align::centre, is_left ? -1 : 1});
    }
}

/// Shows which part of the board the picture is zoomed in on.
void draw_locator(Canvas& canvas, const Diagram& diagram, Part part) {
    const int size = diagram.board.size();
    const double pitch = std::floor(side_box.width / size);
    const double side = pitch * size;
    const Box box{side_box.x + std::floor((side_box.width - side) / 2), 48, side, side};
    draw(canvas, diagram, {{}, size}, box);
    canvas.outline(
        {box.x + pitch * part.corner.column, box.y + pitch * part.corner.row, pitch * part.lines, pitch * part.lines},
        palette::red, 2);
}

void draw_title(Canvas& canvas) {
    draw_stone(canvas, {140, 68}, 22, Colour::white);
    canvas.disc({180, 68}, 23, palette::mist);
    draw_stone(canvas, {180, 68}, 22, Colour::black);
    canvas.text({0, 100, screen_width, 50}, "Kiroku", {36, palette::paper, true, Align::centre});
}

void draw_body(Canvas& canvas, const TableBody& body) {
    const TableView& view = body.view;
    if (view.phase == Phase::looking) return draw_title(canvas);
    const int size = view.board.size();
    const int seat = view.preferences.seat;
    Points focus = view.count ? Points() : view.prompt.points;
    const bool is_problem = view.lesson && view.lesson->kind == Lesson::Kind::problem;
    if (is_problem) focus.insert(focus.end(), view.lesson->focus.begin(), view.lesson->focus.end());
    for (Point& point : focus) point = turned(point, size, seat);
    Diagram diagram = diagram_for(view);
    diagram.mark(body.cursor, Mark::Shape::halo, palette::blue);
    diagram = diagram.turned(seat);
    const Part part = part_around(focus, size);
    body.code.empty() ? draw(canvas, diagram, part, board_box) : draw_qr_code(canvas, body.code, board_box);
    if (view.count) return draw_count(canvas, view, *view.count, side_box);
    const bool has_text = view.lesson && !view.lesson->text.empty();
    if (part.lines < size && !view.clock && !has_text) return draw_locator(canvas, diagram, part);
    if (view.lesson) return draw_lesson(canvas, *view.lesson, side_box);
    draw_standing(canvas, view, body.clock_faces, side_box);
}

void draw_body(Canvas& canvas, const ListBody& list) {
    constexpr int visible = 6;
    constexpr double height = 27;
    const auto count = static_cast<int>(list.rows.size());
    const Box head{body_box.x + 10, 0, body_box.width - 20, 30};
    canvas.text({head.x, head.y, head.width - (count > visible ? 70 : 0), head.height}, list.title,
                {16, palette::amber, true});
    if (count > visible) {
        canvas.text(head, say::row_of(list.selected + 1, count), {13, palette::mist, false, Align::right});
    }
    const int first = std::clamp(list.selected - visible / 2, 0, std::max(count - visible, 0));
    for (int i = first; i < std::min(first + visible, count); ++i) {
        const Box row{body_box.x + 3, head.height + height * (i - first), body_box.width - 6, height};
        const auto& [label, value] = list.rows[i];
        if (i == list.selected) canvas.fill(row, palette::blue);
        const Box inside = row.inset(7, 0);
        const Style of_value{16, i == list.selected ? palette::paper : palette::mist, false, Align::right};
        const double for_value = value.empty() ? 0 : std::min(8 + canvas.width_of(value, of_value), 140.0);
        canvas.text({inside.x, inside.y, inside.width - for_value, height}, label, {18, palette::paper, true});
        canvas.text({inside.x + inside.width - for_value, inside.y, for_value, height}, value, of_value);
    }
}

void draw_body(Canvas& canvas, const CodeBody& body) {
    draw_qr_code(canvas, body.code, board_box);
    canvas.text(side_box.inset(5, 4), body.caption, {14, palette::paper});
}

void draw_body(Canvas& canvas, const NoteBody& note) {
    note.text.empty() ? draw_title(canvas) : canvas.text(body_box.inset(10, 6), note.text, {18, palette::paper});
}

void draw_body(Canvas& canvas, const Viewfinder& viewfinder) {
    draw_viewfinder(canvas, viewfinder, body_box);
}

}  // namespace

void draw_page(Canvas& canvas, const Page& page) {
    canvas.fill({0, 0, screen_width, screen_height}, palette::night);
    std::visit([&](const auto& body) { draw_body(canvas, body); }, page.body);
    draw_labels(canvas, page.labels);
    draw_message(canvas, page.message);
}

Bitmap draw_screen(const Page& page) {
    Bitmap screen(screen_width, screen_height);
    {
        Canvas canvas(screen.surface().get(), page.language);
        draw_page(canvas, page);
    }
    return screen;
}

}  // namespace kiroku::ui
