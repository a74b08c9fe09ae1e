#include "engine/life/fast_board.hpp"

namespace kiroku::life {

FastBoard::FastBoard(const Board& board) {
    cells_.fill(Cell::wall);
    for (const Point point : board.points()) mark_empty(spot_of(point));
    for (const Point point : board.points()) {
        if (const Stone stone = board[point]) add_stone(cell_of(*stone), spot_of(point));
    }
    for (const Point point : board.points()) {
        const Spot spot = spot_of(point);
        if (cells_[spot] == Cell::empty || liberties(spot).count > 0) continue;
        if (chain_size(spot) < std::ssize(board.points())) remove_chain(spot);
    }
}

FastBoard::Prospect FastBoard::prospect(Cell side, Spot spot) const {
    Prospect found;
    std::array<Spot, 4> met{};
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const Spot next = spot + sides[i];
        const Cell cell = cells_[next];
        if (cell == Cell::empty) found.liberties.add(next);
        if (cell == Cell::empty || cell == Cell::wall) continue;

        const Spot head = head_[next];
        const bool first_time = head != met[0] && head != met[1] && head != met[2];
        met[i] = head;
        if (cell == side) {
            found.liberties.add(spot, -1);
            if (first_time) found.liberties += liberties_[head];
            if (first_time) found.stones += sizes_[head];
        } else if (liberties_[head].at_most_one()) {
            found.liberties.add(next);
            if (first_time) found.captures += sizes_[head];
        }
    }
    return found;
}

Spot FastBoard::play(Cell side, Spot spot) {
    add_stone(side, spot);
    const int empty_before = empty_count_;
    Spot captured = 0;
    for (const int offset : sides) {
        const Spot next = spot + offset;
        if (cells_[next] != other(side) || liberties(next).count > 0) continue;
        remove_chain(next);
        captured = next;
    }
    ko_ = empty_count_ == empty_before + 1 && chain_size(spot) == 1 && liberties(spot).count == 1 ? captured : 0;
    return captured;
}

void FastBoard::add_stone(Cell side, Spot spot) {
    const std::int16_t last = empties_[--empty_count_];
    empties_[place_in_empties_[spot]] = last;
    place_in_empties_[last] = place_in_empties_[spot];

    cells_[spot] = side;
    head_[spot] = next_[spot] = static_cast<std::int16_t>(spot);
    sizes_[spot] = 1;
    liberties_[spot] = {};
    for (const int offset : sides) {
        const Spot next = spot + offset;
        if (cells_[next] == Cell::empty) {
            liberties_[spot].add(next);
        } else if (cells_[next] != Cell::wall) {
            liberties_[head_[next]].add(spot, -1);
        }
    }
    for (const int offset : sides) {
        if (cells_[spot + offset] == side && !same_chain(spot, spot + offset)) join(head_[spot], head_[spot + offset]);
    }
}

void FastBoard::join(Spot a, Spot b) {
    if (sizes_[a] < sizes_[b]) std::swap(a, b);
    each_stone(b, [&](Spot stone) { head_[stone] = static_cast<std::int16_t>(a); });
    std::swap(next_[a], next_[b]);
    sizes_[a] = static_cast<std::int16_t>(sizes_[a] + sizes_[b]);
    liberties_[a] += liberties_[b];
}

void FastBoard::remove_chain(Spot first) {
    const Cell captor = other(cells_[first]);
    each_stone(first, [&](Spot stone) {
        mark_empty(stone);
        for (const int offset : sides) {
            if (cells_[stone + offset] == captor) liberties_[head_[stone + offset]].add(stone);
        }
    });
}

void FastBoard::mark_empty(Spot spot) {
    cells_[spot] = Cell::empty;
    place_in_empties_[spot] = static_cast<std::int16_t>(empty_count_);
    empties_[empty_count_++] = static_cast<std::int16_t>(spot);
}

}  // namespace kiroku::life
