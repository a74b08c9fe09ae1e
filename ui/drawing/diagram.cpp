#include "ui/drawing/diagram.hpp"

#include <cmath>

#include "engine/rules/handicap.hpp"
#include "ui/drawing/palette.hpp"

namespace kiroku::ui {
namespace {

/// Where points go. Lines fall on whole pixels, so that they are sharp.
class Geometry {
public:
    Geometry(Part part, Box box) : part_(part), pitch_(std::floor(box.width / part.lines)) {
        const double margin = std::floor((box.width - pitch_ * (part.lines - 1)) / 2) + 0.5;
        first_ = {box.x + margin, box.y + margin};
    }

    [[nodiscard]] double pitch() const { return pitch_; }
    [[nodiscard]] bool shows(Point point) const {
        return on_board({point.column - part_.corner.column, point.row - part_.corner.row}, part_.lines);
    }
    [[nodiscard]] Spot spot(Point point) const {
        return {first_.x + pitch_ * (point.column - part_.corner.column),
                first_.y + pitch_ * (point.row - part_.corner.row)};
    }

private:
    Part part_;
    double pitch_;
    Spot first_;
};

/// Lines run off the picture wherever the board goes on.
void draw_lines(Canvas& canvas, const Geometry& geometry, int size, Box box, Ink ink) {
    const auto inside = [&](Spot spot) {
        return Spot{std::clamp(spot.x, box.x, box.x + box.width), std::clamp(spot.y, box.y, box.y + box.height)};
    };
    for (int i = 0; i < size; ++i) {
        for (const auto& [from, to] : {std::pair<Point, Point>{{i, 0}, {i, size - 1}}, {{0, i}, {size - 1, i}}}) {
            const Spot start = geometry.spot(from);
            const bool in_view = from.column == to.column ? inside(start).x == start.x : inside(start).y == start.y;
            if (in_view) {
                canvas.line(inside(start), inside(geometry.spot(to)), i == 0 || i == size - 1 ? palette::black : ink,
                            1);
            }
        }
    }
    for (const Point star : star_points(size)) {
        if (geometry.shows(star)) canvas.disc(geometry.spot(star), 1 + geometry.pitch() / 14, ink);
    }
}

void draw_mark(Canvas& canvas, const Mark& mark, Spot at, double pitch) {
    const double pen = std::max(1.5, pitch / 8);
    const double arm = 0.28 * pitch;
    switch (mark.shape) {
        case Mark::Shape::ring: return canvas.ring(at, 0.25 * pitch, mark.ink, 0.8 * pen);
        case Mark::Shape::dot: return canvas.disc(at, 0.2 * pitch, mark.ink);
        case Mark::Shape::square: return canvas.fill(Box::around(at, std::round(0.2 * pitch) + 0.5), mark.ink);
        case Mark::Shape::shade: return canvas.fill(Box::around(at, 0.5 * pitch), mark.ink);
        case Mark::Shape::halo: return canvas.ring(at, 0.52 * pitch, mark.ink, 1.2 * pen);
        case Mark::Shape::cross:
            canvas.line({at.x - arm, at.y - arm}, {at.x + arm, at.y + arm}, mark.ink, 1.2 * pen);
            return canvas.line({at.x - arm, at.y + arm}, {at.x + arm, at.y - arm}, mark.ink, 1.2 * pen);
        case Mark::Shape::figures:
            return canvas.text(Box::around(at, 0.45 * pitch), std::to_string(mark.number),
                               {(mark.number < 100 ? 0.5 : 0.41) * pitch, mark.ink, false, Align::centre});
        case Mark::Shape::number:
            canvas.disc(at, 10, mark.ink);
            return canvas.text(Box::around(at, 10), std::to_string(mark.number),
                               {14, palette::paper, true, Align::centre});
    }
}

}  // namespace

void Diagram::mark(const Points& points, Mark::Shape shape, Ink ink) {
    for (const Point point : points) marks.push_back({point, shape, ink});
}

Diagram Diagram::turned(int quarter_turns) const {
    const auto turn = [&](Point point) { return kiroku::turned(point, board.size(), quarter_turns); };
    Diagram result = *this;
    result.board = kiroku::turned(board, quarter_turns);
    for (Point& point : result.faint) point = turn(point);
    for (Mark& moved : result.marks) moved.point = turn(moved.point);
    return result;
}

Part part_around(const Points& points, int size) {
    constexpr int landmarks = 2;
    constexpr int fewest_lines = 9;
    if (points.empty()) return {{}, size};
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::column);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::row);
    const int lines = std::max(
        {right.column - left.column + 1 + 2 * landmarks, bottom.row - top.row + 1 + 2 * landmarks, fewest_lines});
    if (lines + 2 >= size) return {{}, size};
    const auto start = [&](int low, int high) { return std::clamp((low + high + 1 - lines) / 2, 0, size - lines); };
    return {{start(left.column, right.column), start(top.row, bottom.row)}, lines};
}

void draw_stone(Canvas& canvas, Spot centre, double radius, Colour colour, double opacity) {
    canvas.disc(centre, radius, (colour == Colour::black ? palette::black : palette::paper).faded(opacity));
    if (colour == Colour::white) canvas.ring(centre, radius - 0.3, palette::slate.faded(opacity), 0.7);
}

void draw_coordinates(Canvas& canvas, int size, Box box) {
    const Geometry geometry({{}, size}, box);
    const Style style{9, palette::pencil, false, Align::centre};
    for (int i = 0; i < size; ++i) {
        const Spot spot = geometry.spot({i, i});
        const std::string name = label({i, i}, size);
        canvas.text(Box::around({spot.x, box.y + box.height + 7}, 8), name.substr(0, 1), style);
        canvas.text(Box::around({box.x - 9, spot.y}, 8), name.substr(1), style);
    }
}

void draw(Canvas& canvas, const Diagram& diagram, Part part, Box box) {
    const Geometry geometry(part, box);
    canvas.fill(box, diagram.on_paper ? palette::paper : palette::wood);
    draw_lines(canvas, geometry, diagram.board.size(), box, diagram.on_paper ? palette::pencil : palette::lines);
    for (const Point point : diagram.board.points()) {
        const Stone stone = diagram.board[point];
        if (stone && geometry.shows(point)) {
            draw_stone(canvas, geometry.spot(point), 0.48 * geometry.pitch(), *stone,
                       contains(diagram.faint, point) ? 0.45 : 1);
        }
    }
    for (const Mark& mark : diagram.marks) {
        if (geometry.shows(mark.point)) draw_mark(canvas, mark, geometry.spot(mark.point), geometry.pitch());
    }
}

}  // namespace kiroku::ui
