#include "ui/print/kifu.hpp"

#include <utility>

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"
#include "ui/display/wording.hpp"
#include "ui/drawing/diagram.hpp"
#include "ui/drawing/palette.hpp"
#include "ui/print/figures.hpp"

namespace kiroku::ui {
namespace {

// In points.
constexpr double page_width = 595;
constexpr double page_height = 842;
constexpr double margin = 48;
constexpr double column = page_width - 2 * margin;
constexpr double heading_height = 130;
constexpr double board_side = 475;
constexpr double note_line = 16;
constexpr std::size_t notes_a_line = 7;

constexpr double number_column = 30;
constexpr Style comment_style{10.5, palette::black};

constexpr std::size_t most_figures_a_sheet = 12;
constexpr double tallest_sheet = 16'000;

std::string joined(Language language, const std::vector<Phrase>& parts) {
    std::vector<std::string> texts;
    for (const Phrase& part : parts) {
        if (!part.empty()) texts.push_back(self_contained(worded(part, language)));
    }
    return fmt::to_string(fmt::join(texts, "  ·  "));
}

void draw_heading(Canvas& canvas, const Kifu& kifu, double top) {
    const Terms& terms = kifu.terms;
    double x = margin;
    for (const Colour colour : both_colours) {
        draw_stone(canvas, {x + 9, top + 54}, 9, colour);
        const std::string rank = terms.ranks[colour].empty() ? "" : "  " + terms.ranks[colour];
        canvas.text({x + 26, top + 34, column / 2 - 34, 40},
                    self_contained(worded(verbatim(player_name(terms, colour)), kifu.language)) + rank,
                    {17, palette::black, true});
        x += column / 2;
    }
    canvas.text({margin, top + 76, column, 18},
                joined(kifu.language,
                       {kifu.result, verbatim(terms.event), terms.round.empty() ? Phrase() : say::round_of(terms.round),
                        verbatim(kifu.place), verbatim(kifu.date)}),
                {12, palette::black});
    canvas.text(
        {margin, top + 96, column, 16},
        joined(kifu.language, {kifu.rules_name.empty() ? say::rules_of(terms.rules.title) : verbatim(kifu.rules_name),
                               capture_game(terms), say::komi_of(komi(terms)),
                               terms.handicap >= 2 ? say::handicap_of(terms.handicap) : Phrase(),
                               terms.time == TimeControl() ? Phrase() : verbatim(notation(terms.time)),
                               say::moves(kifu.history.back().move_count())}),
        {11, palette::slate});
    canvas.line({margin, top + 120}, {margin + column, top + 120}, palette::mist, 0.7);
}

double height_of(const Figure& figure) {
    const std::size_t lines = (figure.notes.size() + notes_a_line - 1) / notes_a_line;
    return board_side + 56 + note_line * static_cast<double>(lines);
}

void draw_figure(Canvas& canvas, const Figure& figure, std::size_t number, double top) {
    const auto index = static_cast<int>(number);
    canvas.text(
        {margin, top, column, 18},
        figure.last >= figure.first ? say::figure_of_moves(index, figure.first, figure.last) : say::figure(index),
        {12, palette::black, true});
    Diagram diagram{.board = figure.board, .on_paper = true};
    for (const Point point : figure.numbers.where([](int move) { return move > 0; })) {
        diagram.marks.push_back({point, Mark::Shape::figures,
                                 figure.board[point] == Colour::black ? palette::paper : palette::black,
                                 figure.numbers[point]});
    }
    const Box box{margin + 20, top + 22, board_side, board_side};
    draw(canvas, diagram, {{}, figure.board.size()}, box);
    draw_coordinates(canvas, figure.board.size(), box);
    for (std::size_t i = 0; i < figure.notes.size(); ++i) {
        constexpr double width = column / notes_a_line;
        const std::size_t line = i / notes_a_line;
        canvas.text({margin + width * static_cast<double>(i % notes_a_line),
                     box.y + board_side + 22 + note_line * static_cast<double>(line), width, note_line},
                    figure.notes[i], {11, palette::black});
    }
}

struct CommentLine {
    int move = 0;  ///< On a comment's first line only.
    std::string text;
};

/// A figure, with the comments on its moves.
struct Section {
    const Kifu& kifu;
    Figure figure;
    std::size_t number;
    std::vector<CommentLine> comments;
};

std::vector<Section> sections_of(const std::vector<Kifu>& games) {
    std::vector<Section> sections;
    for (const Kifu& kifu : games) {
        std::size_t bytes = 0;
        for (const auto& [move, text] : kifu.comments) bytes += text.size();
        if (bytes > most_comment_bytes) {
            throw InputError(fmt::format("a print holds at most {} KB of comments", most_comment_bytes / 1000));
        }
        auto comment = kifu.comments.begin();
        std::size_t number = 0;
        for (const Figure& figure : figures_of(kifu.history)) {
            std::vector<CommentLine> lines;
            for (; comment != kifu.comments.end() && comment->first <= figure.last; ++comment) {
                int move = comment->first;
                for (std::string& line :
                     wrapped(comment->second, column - number_column, comment_style, kifu.language)) {
                    lines.push_back({std::exchange(move, 0), std::move(line)});
                }
            }
            sections.push_back({kifu, figure, ++number, std::move(lines)});
        }
    }
    return sections;
}

void draw_comment(Canvas& canvas, const CommentLine& line, double top) {
    if (line.move > 0) {
        canvas.text({margin, top, number_column, note_line}, std::to_string(line.move),
                    {comment_style.size, palette::black, true});
    }
    canvas.text({margin + number_column, top, column - number_column, note_line}, line.text, comment_style);
}

double height_on_sheet(const Section& section) {
    const std::size_t lines = section.comments.size() + (section.comments.empty() ? 0 : 1);
    return (section.number == 1 ? heading_height : 0) + height_of(section.figure) +
           note_line * static_cast<double>(lines);
}

double sheet_height(const std::vector<Section>& sections) {
    if (sections.size() > most_figures_a_sheet) {
        throw InputError(fmt::format("the print needs {} figures, and one picture holds {}; export a PDF",
                                     sections.size(), most_figures_a_sheet));
    }
    double height = 20;
    for (const Section& section : sections) height += height_on_sheet(section);
    if (height > tallest_sheet) throw InputError("the comments are too long for one picture; export a PDF");
    return height;
}

void draw_sheet(const Surface& surface, const std::vector<Section>& sections) {
    Canvas(surface.get()).fill({0, 0, page_width, sheet_height(sections)}, palette::paper);
    double top = 0;
    for (const Section& section : sections) {
        Canvas canvas(surface.get(), section.kifu.language);
        double next = top;
        if (section.number == 1) {
            draw_heading(canvas, section.kifu, top);
            next += heading_height;
        }
        draw_figure(canvas, section.figure, section.number, next);
        next += height_of(section.figure);
        for (const CommentLine& line : section.comments) {
            draw_comment(canvas, line, std::exchange(next, next + note_line));
        }
        top += height_on_sheet(section);
    }
}

void draw_pages(const Surface& surface, const Section& section) {
    auto line = section.comments.begin();
    for (bool is_first = true; is_first || line != section.comments.end(); is_first = false) {
        double top = heading_height + (is_first ? height_of(section.figure) : 0);
        cairo_pdf_surface_set_size(surface.get(), page_width, std::max(page_height, top));
        Canvas canvas(surface.get(), section.kifu.language);
        draw_heading(canvas, section.kifu, 0);
        if (is_first) draw_figure(canvas, section.figure, section.number, heading_height);
        for (; line != section.comments.end() && top + note_line <= page_height - margin; ++line) {
            draw_comment(canvas, *line, std::exchange(top, top + note_line));
        }
        cairo_surface_show_page(surface.get());
    }
}

}  // namespace

Kifu kifu_of(const Record& record, std::string date, Language language) {
    Kifu kifu{record.terms,
              std::move(date),
              record.result ? in_words(*record.result) : Phrase(),
              {Position(record.terms.rules, record.setup)}};
    kifu.language = language;
    for (const Entry& entry : record.entries) {
        kifu.history.push_back(kifu.history.back().after(entry.move));
        if (entry.remarks == Remarks()) continue;
        kifu.comments[kifu.history.back().move_count()] = in_words(entry.remarks, language);
    }
    return kifu;
}

std::string kifu_pdf(const std::vector<Kifu>& games) {
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append_to_string, &bytes, page_width, page_height),
                          cairo_surface_destroy);
    for (const Section& section : sections_of(games)) draw_pages(surface, section);
    cairo_surface_finish(surface.get());
    return bytes;
}

std::string kifu_svg(const std::vector<Kifu>& games) {
    const std::vector<Section> sections = sections_of(games);
    std::string bytes;
    const Surface surface(
        cairo_svg_surface_create_for_stream(append_to_string, &bytes, page_width, sheet_height(sections)),
        cairo_surface_destroy);
    draw_sheet(surface, sections);
    cairo_surface_finish(surface.get());
    return bytes;
}

std::string kifu_png(const std::vector<Kifu>& games) {
    constexpr double pixels_a_point = 2;
    const std::vector<Section> sections = sections_of(games);
    Bitmap sheet(static_cast<int>(pixels_a_point * page_width),
                 static_cast<int>(pixels_a_point * sheet_height(sections)));
    const Surface surface = sheet.surface();
    cairo_surface_set_device_scale(surface.get(), pixels_a_point, pixels_a_point);
    draw_sheet(surface, sections);
    return sheet.png();
}

}  // namespace kiroku::ui
