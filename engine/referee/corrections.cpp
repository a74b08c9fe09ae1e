#include "engine/referee/corrections.hpp"

#include "engine/errors.hpp"
#include "engine/text.hpp"
#include "engine/tracking/transcript.hpp"

namespace kiroku {
namespace {

InputError no_such_move(int number, std::size_t count) {
    return InputError{"there is no move " + std::to_string(number) + "; the record has " + counted(count, "move")};
}

/// The index of a numbered move's play.
int index_of(const Line& line, const Terms& terms, int number) {
    const std::vector<int> indices = play_indices(line, terms);
    if (number < 1 || number > std::ssize(indices)) throw no_such_move(number, indices.size());
    if (number < std::ssize(indices) && indices[number] == indices[number - 1]) {
        throw InputError("move " + std::to_string(number) +
                         " is a pass that stands for a missing move; insert that move instead");
    }
    return indices[number - 1];
}

Play entered(const Line& line, Move move, Seconds now) {
    if (move.point && !on_board(*move.point, line.setup().size())) throw InputError("that point is off the board");
    return {.move = move, .when = {now, now}, .vouched = true};
}

int stones_on_stones(const Line& line) {
    int count = 0;
    for (int i = 0; i < line.size(); ++i) count += line[i].breach == Violation::occupied ? 1 : 0;
    return count;
}

/// Other breaches of the rules are only remarked on, but no program could open a record with this one.
Line checked(const Line& before, const Line& after, int index) {
    if (stones_on_stones(after) > stones_on_stones(before)) {
        throw InputError("that would put one stone on top of another");
    }
    // The plays next to the change keep their places, but the newest stay open to the camera.
    std::vector<Play> near = after.plays(index);
    near.resize(std::min<std::size_t>(near.size(), 1));
    for (Play& play : near) play.vouched = true;
    return after.spliced(index, static_cast<int>(near.size()), near);
}

}  // namespace

Line corrected(const Line& line, const Terms& terms, const command::InsertMove& insert, Seconds now) {
    const std::vector<int> indices = play_indices(line, terms);
    if (insert.number < 1 || insert.number > std::ssize(indices) + 1) throw no_such_move(insert.number, indices.size());
    const int index = insert.number <= std::ssize(indices) ? indices[insert.number - 1] : line.size();
    return checked(line, line.spliced(index, 0, {entered(line, insert.move, now)}), index + 1);
}

Line corrected(const Line& line, const Terms& terms, const command::RelocateMove& relocate, Seconds now) {
    const int index = index_of(line, terms, relocate.number);
    return checked(line, line.spliced(index, 1, {entered(line, {line[index].play.move.colour, relocate.to}, now)}),
                   index);
}

Line corrected(const Line& line, const Terms& terms, const command::DeleteMove& erase, Seconds /*now*/) {
    const int index = index_of(line, terms, erase.number);
    return checked(line, line.spliced(index, 1), index);
}

Line corrected(const Line& line, const Terms& terms, const command::SwapMoves& swap, Seconds /*now*/) {
    const auto [first, second] = std::minmax({index_of(line, terms, swap.first), index_of(line, terms, swap.second)});
    std::vector<Play> plays = line.first(second + 1).plays(first);
    std::swap(plays.front(), plays.back());
    plays.front().vouched = plays.back().vouched = true;
    return checked(line, line.spliced(first, second + 1 - first, plays), first);
}

Line vouched_from(const Line& line, int index) {
    std::vector<Play> plays = line.plays(index);
    for (Play& play : plays) play.vouched = true;
    return line.first(index).spliced(index, 0, plays);
}

}  // namespace kiroku
