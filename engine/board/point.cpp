#include "engine/board/point.hpp"

#include <cassert>
#include <charconv>

#include <fmt/format.h>

#include "engine/text.hpp"

namespace kiroku {
namespace {

constexpr std::string_view column_labels = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

}  // namespace

const Points& all_points(int size) {
    static const auto by_size = [] {
        std::array<Points, largest_size + 1> lists;
        for (int side = 1; side <= largest_size; ++side) {
            for (int i = 0; i < side * side; ++i) lists[side].push_back({i % side, i / side});
        }
        return lists;
    }();
    return by_size.at(size);
}

std::string letters(Point point) {
    return {static_cast<char>('a' + point.column), static_cast<char>('a' + point.row)};
}

std::string label(Point point, int size) {
    assert(on_board(point, size));
    return fmt::format("{}{}", column_labels[point.column], size - point.row);
}

std::optional<Point> parse_point(std::string_view text, int size) {
    const std::string word = lower_case(trimmed(text));
    if (word.size() < 2 || word.size() > 3) return std::nullopt;

    Point point{word[0] - 'a', word.size() == 2 ? word[1] - 'a' : -1};
    int number = 0;
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data() + 1, end, number).ptr == end) {
        point = {static_cast<int>(lower_case(column_labels).find(word[0])), size - number};
    }
    return on_board(point, size) ? std::optional(point) : std::nullopt;
}

}  // namespace kiroku
