#include "ui/display/markings.hpp"

#include "ui/drawing/palette.hpp"

namespace kiroku::ui {
namespace {

using Shape = Mark::Shape;
using Kind = Prompt::Kind;

Ink ink_of(Colour colour) {
    return colour == Colour::black ? palette::black : palette::paper;
}

void mark_count(Diagram& diagram, const Count& count, const Points& unsure) {
    diagram.faint = count.dead;
    for (const Colour colour : both_colours) diagram.mark(count.territory.owned[colour], Shape::square, ink_of(colour));
    diagram.mark(unsure, Shape::ring, palette::red);
}

void mark_play(Diagram& diagram, const TableView& view) {
    diagram.mark(view.hints.two_eyes, Shape::dot, Ink::hex(0x2fb463));
    diagram.mark(view.hints.liberties, Shape::dot, palette::blue);
    diagram.mark(view.hints.in_atari, Shape::halo, palette::red);
    if (const std::optional<Move> last = view.last_move()) {
        const auto [colour, point] = *last;
        if (point && view.board[*point]) diagram.mark({*point}, Shape::ring, ink_of(opponent(colour)));
        // On a large board the ring alone is too small to find.
        if (point && view.board.size() > 13 && view.prompt.points.empty()) {
            diagram.mark({*point}, Shape::halo, palette::blue);
        }
    }
    int number = 0;
    for (const Point spot : view.handicap_spots) {
        ++number;
        if (!view.board[spot]) diagram.marks.push_back({spot, Shape::number, palette::blue, number});
    }
}

void mark_stones_to_come(Diagram& diagram, const LessonView& lesson) {
    for (const Colour colour : both_colours) {
        diagram.board.set(lesson.to_place[colour], colour);
        diagram.faint.insert(diagram.faint.end(), lesson.to_place[colour].begin(), lesson.to_place[colour].end());
    }
}

/// A cross is always something to lift, and a halo something to put down or look at.
void mark_prompt(Diagram& diagram, const Prompt& prompt) {
    for (const Point point : prompt.points) {
        const bool to_lift = prompt.kind == Kind::illegal || prompt.kind == Kind::remove ||
                             (prompt.kind == Kind::restore && !diagram.board[point]);
        if (prompt.kind == Kind::place) diagram.faint.push_back(point);
        if (prompt.colour) diagram.board.set(point, prompt.colour);
        diagram.mark({point}, to_lift ? Shape::cross : Shape::halo, to_lift ? Ink::hex(0xf5222d) : palette::blue);
    }
}

}  // namespace

Diagram diagram_for(const TableView& view) {
    Diagram diagram{view.board};
    diagram.mark(view.out_of_view.points, Shape::shade, palette::slate.faded(0.6));
    if (view.count) {
        mark_count(diagram, *view.count, view.unsure);
    } else {
        mark_play(diagram, view);
    }
    if (view.lesson && view.prompt.kind != Kind::restore) mark_stones_to_come(diagram, *view.lesson);
    mark_prompt(diagram, view.prompt);
    return diagram;
}

}  // namespace kiroku::ui
