#include "engine/life/shapes.hpp"

#include <bitset>
#include <string_view>

namespace kiroku::life {
namespace {

constexpr int largest_dead_shape = 6;

/// A few joined spots.
class Shape {
public:
    /// Spreads from `start`, and stops once the shape is too large to be a single eye.
    template <typename Test>
    Shape(Spot start, Test joins) : spots_{start} {
        for (int i = 0; i < size_ && size_ <= largest_dead_shape; ++i) {
            for (const int offset : FastBoard::sides) {
                const Spot next = spots_[i] + offset;
                if (joins(next) && !has(next)) spots_[size_++] = next;
            }
        }
    }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] std::span<const Spot> spots() const { return {spots_.data(), static_cast<std::size_t>(size_)}; }
    [[nodiscard]] bool has(Spot spot) const { return std::ranges::find(spots(), spot) != spots().end(); }

    /// The spot that touches all the others, counting one that closes a square with it; or 0.
    [[nodiscard]] Spot hub() const {
        if (size_ > largest_dead_shape) return 0;
        for (const Spot spot : spots()) {
            const auto touched =
                std::ranges::count_if(FastBoard::sides, [&](int offset) { return has(spot + offset); });
            if (touched + (closes_square(spot) ? 1 : 0) == size_ - 1) return spot;
        }
        return 0;
    }

private:
    [[nodiscard]] bool closes_square(Spot spot) const {
        for (const int across : {-1, 1}) {
            for (const int down : {-FastBoard::stride, FastBoard::stride}) {
                if (has(spot + across) && has(spot + down) && has(spot + across + down)) return true;
            }
        }
        return false;
    }

    std::array<Spot, largest_dead_shape + 4> spots_;
    int size_ = 1;
};

// Rows of three around an empty middle. X and O are the two colours either way round, x and o are anything but that
// colour, # is the wall and ? is anything.
constexpr std::array<std::string_view, 12> urgent_shapes{
    "XOX...???", "XO....?.?", "XO?X..?.?",                            // Hane.
    "XO?O.o?o?", "XO?O.X???", "?X?O.Oooo", "OX?o.O???",               // Cut.
    "X.?O.?###", "OX?X.O###", "?X?x.O###", "?XOx.x###", "?OXX.O###",  // On the edge.
};

bool fits(char symbol, Cell cell, Cell x) {
    switch (symbol) {
        case 'X': return cell == x;
        case 'O': return cell == other(x);
        case 'x': return cell != x;
        case 'o': return cell != other(x);
        case '.': return cell == Cell::empty;
        case '#': return cell == Cell::wall;
        default: return true;
    }
}

/// The places in a shape's text, clockwise from the top left, and the same as offsets on the board.
constexpr std::array ring_places{0, 1, 2, 5, 8, 7, 6, 3};
constexpr std::array ring_offsets{-FastBoard::stride - 1, -FastBoard::stride, -FastBoard::stride + 1, 1,
                                  FastBoard::stride + 1,  FastBoard::stride,  FastBoard::stride - 1,  -1};

/// Every ring of cells that fits a shape, two bits a cell.
std::vector<unsigned> rings_of(std::string_view shape, Cell x, int first, int direction) {
    std::vector<unsigned> rings{0};
    for (int i = 0; i < 8; ++i) {
        std::vector<unsigned> longer;
        for (const Cell cell : {Cell::empty, Cell::black, Cell::white, Cell::wall}) {
            if (!fits(shape[ring_places[(first + 8 + direction * i) % 8]], cell, x)) continue;
            for (const unsigned ring : rings) longer.push_back(ring << 2U | static_cast<unsigned>(cell));
        }
        rings = std::move(longer);
    }
    return rings;
}

std::bitset<1U << 16U> urgent_rings() {
    std::bitset<1U << 16U> table;
    for (const std::string_view shape : urgent_shapes) {
        for (int view = 0; view < 16; ++view) {
            const Cell x = view < 8 ? Cell::black : Cell::white;
            for (const unsigned ring : rings_of(shape, x, view % 4 * 2, view % 8 < 4 ? 1 : -1)) table[ring] = true;
        }
    }
    return table;
}

}  // namespace

bool is_eye(const FastBoard& board, Cell side, Spot spot) {
    return std::ranges::all_of(FastBoard::sides, [&](int offset) {
        const Spot next = spot + offset;
        return board[next] == Cell::wall || (board[next] == side && !board.liberties(next).at_most_one());
    });
}

Spot vital_spot(const FastBoard& board, Spot inside) {
    if (board.around(inside, FastBoard::sides, Cell::black) > 0 &&
        board.around(inside, FastBoard::sides, Cell::white) > 0) {
        return 0;
    }
    const Shape space(inside, [&](Spot spot) { return board[spot] == Cell::empty; });
    if (space.size() < 3 || space.size() > largest_dead_shape) return 0;
    const auto touches = [&](Cell side) {
        return std::ranges::any_of(space.spots(),
                                   [&](Spot spot) { return board.around(spot, FastBoard::sides, side) > 0; });
    };
    if (touches(Cell::black) && touches(Cell::white)) return 0;
    if (const Spot hub = space.hub()) return hub;
    const auto openness = [&](Spot spot) { return board.around(spot, FastBoard::sides, Cell::empty); };
    return std::ranges::max(space.spots(), {}, openness);
}

bool makes_killing_shape(const FastBoard& board, Cell side, Spot spot) {
    const Shape shape(spot, [&](Spot next) { return board[next] == side; });
    const auto is_bend_in_corner = [&](Spot stone) {
        const auto closed = [&](int offset) {
            return board[stone + offset] == Cell::wall || shape.has(stone + offset);
        };
        return board.around(stone, FastBoard::sides, Cell::wall) == 2 && std::ranges::all_of(FastBoard::sides, closed);
    };
    return shape.hub() != 0 || (shape.size() == 4 && std::ranges::any_of(shape.spots(), is_bend_in_corner));
}

bool is_urgent_shape(const FastBoard& board, Spot spot) {
    static const auto table = urgent_rings();
    unsigned ring = 0;
    for (const int offset : ring_offsets) ring = ring << 2U | static_cast<unsigned>(board[spot + offset]);
    return table[ring];
}

}  // namespace kiroku::life
