#pragma once

#include "engine/board/board.hpp"
#include "ui/drawing/canvas.hpp"

namespace kiroku::ui {

/// Something drawn on a point, over its stone.
struct Mark {
    enum class Shape {
        ring,
        dot,
        cross,
        square,
        halo,
        shade,
        number,   ///< On a disc of its own.
        figures,  ///< The same, but bare.
    };

    Point point;
    Shape shape;
    Ink ink;
    int number = 0;
};

/// A board as it is to be drawn.
struct Diagram {
    Board board;
    Points faint;  ///< Stones that are drawn half see-through.
    std::vector<Mark> marks;
    bool on_paper = false;  ///< Black on white, and not on wood.

    void mark(const Points& points, Mark::Shape shape, Ink ink);
    [[nodiscard]] Diagram turned(int quarter_turns) const;
};

/// A square part of a board.
struct Part {
    Point corner;
    int lines = 0;
};

/// Enough of the board to show the points with the stones around them. It is the whole board if little would be gained.
[[nodiscard]] Part part_around(const Points& points, int size);

/// `box` is square.
void draw(Canvas& canvas, const Diagram& diagram, Part part, Box box);

/// Letters under a whole board's box, and numbers to its left.
void draw_coordinates(Canvas& canvas, int size, Box box);

void draw_stone(Canvas& canvas, Spot centre, double radius, Colour colour, double opacity = 1);

}  // namespace kiroku::ui
