#include "ui/display/sidebar.hpp"

#include <cmath>

#include <fmt/format.h>

#include "engine/text.hpp"
#include "ui/display/wording.hpp"
#include "ui/drawing/palette.hpp"

namespace kiroku::ui {
namespace {

/// Hands out a box's rows from the top.
class Rows {
public:
    explicit Rows(Box box) : rest_(box) {}

    Box take(double height) {
        rest_.y += height;
        return {rest_.x, rest_.y - height, rest_.width, height};
    }

private:
    Box rest_;
};

/// A stone that shows up on the dark background.
void draw_badge(Canvas& canvas, Spot centre, double radius, Colour colour) {
    canvas.disc(centre, radius + 1, palette::mist);
    draw_stone(canvas, centre, radius, colour);
}

void draw_player(Canvas& canvas, const TableView& view, Colour colour, const std::string& time, Box box) {
    const bool placing_handicap =
        view.phase == Phase::starting && view.board.stone_count() < view.record.terms.handicap;
    const bool to_play = colour == (placing_handicap ? Colour::black : view.turn) &&
                         (view.phase == Phase::playing || view.phase == Phase::starting);
    if (to_play) {
        canvas.fill(box, palette::slate);
        canvas.outline(box.inset(1, 1), palette::amber, 2);
    }
    draw_badge(canvas, {box.x + 14, box.y + 13}, 7, colour);
    canvas.text({box.x + 25, box.y + 2, box.width - 27, 22}, verbatim(player_name(view.record.terms, colour)),
                {16, palette::paper, true});
    canvas.text({box.x + 6, box.y + 22, box.width - 8, 26}, time,
                {23, time == "0:00" ? palette::amber : palette::paper, true});
    canvas.text({box.x + 6, box.y + box.height - 23, box.width - 8, 20}, say::prisoners(view.prisoners[colour]),
                {15, palette::paper});
}

std::string last_move(const TableView& view, Language language) {
    const std::vector<Entry>& entries = view.record.entries;
    if (entries.empty()) return fmt::format("{0}×{0}", view.board.size());
    const auto point = entries.back().move.point;
    return fmt::format("{} · {}", entries.size(),
                       point ? label(*point, view.record) : worded(say::pass_move, language));
}

Phrase footnote(const TableView& view) {
    if (view.preferences.mode == Mode::record_only) return say::record_only;
    if (view.estimate) {
        const MessageId leader = *view.estimate > 0 ? say::about_black_ahead : say::about_white_ahead;
        return *view.estimate == 0 ? say::about_even : leader(std::abs(*view.estimate));
    }
    if (view.record.terms.first_capture) return capture_game(view.record.terms);
    return view.record.terms.handicap >= 2 ? say::handicap_of(view.record.terms.handicap) : Phrase();
}

}  // namespace

void draw_standing(Canvas& canvas, const TableView& view, const PerColour<std::string>& clock_faces, Box box) {
    Rows rows(box);
    for (const Colour colour : both_colours) {
        draw_player(canvas, view, colour, clock_faces[colour], rows.take(view.clock ? 67 : 50));
    }
    const Terms& terms = view.record.terms;
    canvas.text(rows.take(view.clock ? 22 : 30).inset(5, 0), last_move(view, canvas.language()),
                {19, palette::paper, true});
    canvas.text(rows.take(18).inset(5, 0), say::komi_of(komi(terms)), {15, palette::mist});
    if (!view.clock) canvas.text(rows.take(20).inset(5, 0), terms.rules.title, {15, palette::mist});
    canvas.text(rows.take(18).inset(5, 0), footnote(view), {14, palette::amber, true});
}

void draw_count(Canvas& canvas, const TableView& view, const Count& count, Box box) {
    Rows rows(box.inset(2, 0));
    const auto figures = [&](PerColour<double> points, double size, double height) {
        const Box row = rows.take(height);
        const Style style{size, palette::paper, true, Align::centre};
        canvas.text({row.x, row.y, row.width / 2, row.height}, verbatim(points.black), style);
        canvas.text({row.x + row.width / 2, row.y, row.width / 2, row.height}, verbatim(points.white), style);
    };
    const Box head = rows.take(24);
    draw_badge(canvas, {head.x + head.width / 4, head.y + 14}, 7, Colour::black);
    draw_badge(canvas, {head.x + 3 * head.width / 4, head.y + 14}, 7, Colour::white);
    for (const Item& item : count.items) {
        canvas.text(rows.take(15), item.title, {13, palette::mist, false, Align::centre});
        figures(item.points, 17, 19);
    }
    canvas.fill(rows.take(3).inset(0, 1), palette::mist);
    figures({count.total(Colour::black), count.total(Colour::white)}, 19, 27);
    if (count.items.size() < 4) {
        canvas.text(rows.take(30), view.record.terms.rules.title, {15, palette::mist, false, Align::centre});
    }
}

void draw_lesson(Canvas& canvas, const LessonView& lesson, Box box) {
    Rows rows(box.inset(4, 0));
    canvas.text(rows.take(42), lesson.title, {15, palette::amber, true});
    canvas.text(rows.take(148), lesson.text, {.size = 14, .ink = palette::paper, .is_prose = true});
}

}  // namespace kiroku::ui
