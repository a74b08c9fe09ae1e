#pragma once

#include <array>
#include <variant>

#include "ui/display/wording.hpp"
#include "ui/drawing/canvas.hpp"

namespace kiroku::ui {

/// The buttons stand at the display's corners.
enum class Button { top_left, bottom_left, top_right, bottom_right };

template <typename T>
using PerButton = std::array<T, 4>;

struct TableBody {
    TableView view;
    PerColour<std::string> clock_faces;
    Points cursor;     ///< The chain that a button would mark.
    std::string code;  ///< A QR code to show in place of the board.

    bool operator==(const TableBody&) const = default;
};

struct ListBody {
    struct Row {
        Phrase label;
        Phrase value;

        bool operator==(const Row&) const = default;
    };

    Phrase title;
    std::vector<Row> rows;
    int selected = 0;

    bool operator==(const ListBody&) const = default;
};

struct CodeBody {
    std::string code;
    Phrase caption;

    bool operator==(const CodeBody&) const = default;
};

/// A few sentences. With none, Kiroku's title.
struct NoteBody {
    Phrase text;

    bool operator==(const NoteBody&) const = default;
};

/// What the camera sees.
struct Viewfinder {
    std::shared_ptr<const Bitmap> picture;
    std::vector<Spot> corners;  ///< Of the board, if there is one, in shares of the picture's width and height.

    bool operator==(const Viewfinder&) const = default;
};

/// All that the display shows. Equal pages have equal pixels.
struct Page {
    std::variant<TableBody, ListBody, CodeBody, NoteBody, Viewfinder> body;
    Message message;
    PerButton<Phrase> labels;
    Language language;

    bool operator==(const Page&) const = default;
};

}  // namespace kiroku::ui
