#include "ui/print/figures.hpp"

namespace kiroku::ui {
namespace {

Figure figure_from(const Position& position) {
    return {
        position.board(), PointMap<int>(position.board().size()), {}, position.move_count() + 1, position.move_count()};
}

void add_move(Figure& figure, Move move) {
    const int number = ++figure.last;
    if (!move.point) return figure.notes.push_back(say::note_pass(number));
    const Point point = *move.point;
    if (figure.board[point]) {
        const int under = figure.numbers[point];
        return figure.notes.push_back(under > 0 ? say::note_at(number, under)
                                                : say::note_at(number, label(point, figure.board.size())));
    }
    figure.board.set(point, move.colour);
    figure.numbers[point] = figure.last;
}

}  // namespace

std::vector<Figure> figures_of(const std::vector<Position>& history) {
    std::vector<Figure> figures{figure_from(history.front())};
    for (std::size_t i = 1; i < history.size(); ++i) {
        const Position& before = history[i - 1];
        const Position& position = history[i];
        const bool is_empty = figures.back().last < figures.back().first;
        if (position.move_count() == before.move_count()) {
            if (is_empty) figures.pop_back();
            figures.push_back(figure_from(position));
            continue;
        }
        // The passes that end a game are not worth a figure of their own.
        const Move move = position.last_move().value_or(Move());
        if (!is_empty && move.point &&
            before.move_count() / moves_a_figure != (figures.back().first - 1) / moves_a_figure) {
            figures.push_back(figure_from(before));
        }
        add_move(figures.back(), move);
    }
    return figures;
}

}  // namespace kiroku::ui
