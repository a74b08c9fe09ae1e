#include "tests/support/diagrams.hpp"

#include <iterator>
#include <sstream>

namespace kiroku {

std::ostream& operator<<(std::ostream& out, Point point) {
    return out << letters(point);
}
std::ostream& operator<<(std::ostream& out, Violation violation) {
    return out << name(violation);
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
    for (const std::string& row : rows(board)) out << '\n' << row;
    return out;
}

namespace test {
namespace {

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream in{std::string(text)};
    return {std::istream_iterator<std::string>(in), {}};
}

}  // namespace

Board board_from(std::string_view diagram, int size) {
    Board board(size > 0 ? size : static_cast<int>(std::ranges::count(diagram, '\n')) + 1);
    Point point;
    for (const char symbol : diagram) {
        if (symbol == '\n') point = {0, point.row + 1};
        if (symbol == 'X' || symbol == 'O') board.set(point, symbol == 'X' ? black : white);
        if (symbol != ' ' && symbol != '\n') ++point.column;
    }
    return board;
}

Position game_from(std::string_view diagram, Colour turn, const Rules& rules, int size) {
    return {rules, board_from(diagram, size), turn};
}

Point at(std::string_view letters) {
    return {letters.at(0) - 'a', letters.at(1) - 'a'};
}

Points points_from(std::string_view list) {
    Points points;
    for (const std::string& word : words_of(list)) points.push_back(at(word));
    return points;
}

Move move_from(std::string_view word) {
    const Colour colour = word.at(0) == 'B' ? black : white;
    return word.at(1) == '-' ? Move::pass(colour) : Move{colour, at(word.substr(1))};
}

Moves moves_from(std::string_view list) {
    Moves moves;
    for (const std::string& word : words_of(list)) moves.push_back(move_from(word));
    return moves;
}

std::string text_of(const Moves& moves) {
    std::string text;
    for (const auto& [colour, point] : moves) {
        text += (text.empty() ? "" : " ") + std::string(letter(colour)) + (point ? letters(*point) : "-");
    }
    return text;
}

}  // namespace test
}  // namespace kiroku
