#include "engine/tracking/line.hpp"

#include <cassert>

#include "engine/dice.hpp"

namespace kiroku {
namespace {

constexpr int most_handicap_stones = 17;

/// A point in a small gap between the two colours, on a board that is nearly played out.
bool is_neutral(const Board& board, Point point) {
    constexpr std::size_t widest_gap = 5;
    if (board[point] || 3 * board.stone_count() < std::ssize(board.points())) return false;
    const Area gap = flood(board.size(), point, [&](Point next) { return !board[next]; });
    return gap.inside.size() <= widest_gap && std::ranges::all_of(both_colours, [&](Colour colour) {
               return std::ranges::any_of(gap.border, [&](Point next) { return board[next] == colour; });
           });
}

}  // namespace

void Line::append(const Play& play) {
    const auto [colour, point] = play.move;
    assert(!point || on_board(*point, setup().size()));
    Position before = position();
    Repeat repeat = Repeat::none;
    if (before.turn() == opponent(colour)) {
        const bool only_stones_so_far =
            size() == 1 ? steps_[0]->play.move.point.has_value() : steps_.back()->repeat == Repeat::handicap;
        repeat = point && is_neutral(before.board(), *point) ? Repeat::neutral : Repeat::pass;
        if (point && only_stones_so_far && size() < most_handicap_stones && colour == Colour::black &&
            setup().stones(Colour::white).empty()) {
            repeat = Repeat::handicap;
        }
        before = before.after(Move::pass(opponent(colour)));
    }
    steps_.push_back(
        std::make_shared<const Step>(Step{play, before.after(play.move), repeat, violation(before, play.move)}));
}

std::vector<Play> Line::plays(int from) const {
    std::vector<Play> list;
    for (int i = from; i < size(); ++i) list.push_back(steps_[i]->play);
    return list;
}

std::optional<int> Line::find(Point point) const {
    for (int i = size() - 1; i >= 0; --i) {
        if (steps_[i]->play.move.point == point) return i;
    }
    return std::nullopt;
}

std::optional<int> Line::find_capture(Point point) const {
    for (int i = size() - 1; i >= 0; --i) {
        const Captures& captures = steps_[i]->position.last_captures();
        if (contains(captures.taken, point) || contains(captures.lost, point)) return i;
    }
    return std::nullopt;
}

int Line::shared_with(const Line& other) const {
    const auto same = [](const auto& a, const auto& b) { return a->play.move == b->play.move; };
    return static_cast<int>(std::ranges::mismatch(steps_, other.steps_, same).in1 - steps_.begin());
}

std::uint64_t Line::hash() const {
    std::uint64_t sum = setup().hash();
    for (const auto& step : steps_) sum = Dice::scramble(sum + 1) ^ step->position.board().hash();
    return sum;
}

Line Line::spliced(int index, int removed, const std::vector<Play>& added) const {
    assert(index >= 0 && index + removed <= size());
    Line line = *this;
    line.steps_.resize(index);
    for (const Play& play : added) line.append(play);
    for (const Play& play : plays(index + removed)) line.append(play);
    return line;
}

Line Line::restarted(const Rules& rules, const Board& setup) const {
    return Line(rules, setup).spliced(0, 0, plays());
}

Line Line::with_setup(Point point, Stone stone) const {
    Board board = setup();
    board.set(point, stone);
    return restarted(start_.rules(), board);
}

}  // namespace kiroku
