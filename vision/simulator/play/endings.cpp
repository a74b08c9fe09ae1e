#include "vision/simulator/play/endings.hpp"

#include <utility>

#include "engine/counting/territory.hpp"
#include "engine/life/assessment.hpp"

namespace kiroku::sim {
namespace {

void press(Players& players, const Command& command, float pause) {
    players.script().presses.push_back({players.script().length, command});
    players.wait(pause, pause);
}

/// Makes the changes a few at a time.
void in_handfuls(Players& players, Colour player, const std::vector<Change>& changes, int largest) {
    for (auto first = changes.begin(); first != changes.end();) {
        const auto last = std::ranges::next(first, 1 + players.dice().below(largest), changes.end());
        players.reach(player, std::vector(std::exchange(first, last), last));
        players.wait(0.3F, 1.2F);
    }
}

/// The empty points of a territory, the last rows first.
Points vacancies(const Board& board, Points territory) {
    std::erase_if(territory, [&](Point point) { return board[point].has_value(); });
    std::ranges::sort(territory, {}, [](Point point) { return std::pair(-point.row, point.column); });
    return territory;
}

void fill(Players& players, Colour colour, const Points& territory, std::ptrdiff_t stones) {
    std::vector<Change> changes;
    for (const Point point : vacancies(players.shown(), territory)) {
        if (std::ssize(changes) < stones) changes.push_back({point, colour});
    }
    in_handfuls(players, opponent(colour), changes, 3);
}

/// A stone that can go without opening a border.
std::optional<Point> inner_stone(Players& players, Colour colour) {
    const Board& board = players.shown();
    return players.any_point([&](Point point) {
        return board[point] == colour && std::ranges::none_of(board.neighbours(point), [&](Point next) {
                   return board[next] == opponent(colour);
               });
    });
}

/// Moves stones about within a colour's area, which keeps the size of its territory.
void square_up(Players& players, Colour colour, const Points& territory) {
    for (auto pushes = 2 + std::ssize(territory) / 6; pushes > 0; --pushes) {
        const Points free = vacancies(players.shown(), territory);
        const auto from = inner_stone(players, colour);
        if (!from || free.empty()) return;
        players.reach(opponent(colour), {{*from, std::nullopt}, {free.front(), colour}}, Seconds(0.6));
        players.wait(0.2F, 1);
    }
}

void count_territory(Players& players, const Points& dead) {
    const Board board = players.board();
    const Territory territory = find_territory(board, dead, Scoring::territory);
    // Some players empty their lids before they take the dead stones off.
    const bool lids_first = players.dice().chance(0.25F);
    if (!lids_first) players.lift(Colour::black, dead);
    for (const Colour colour : both_colours) {
        fill(players, colour, territory.owned[colour], players.position().prisoners()[opponent(colour)]);
    }
    if (lids_first) players.lift(Colour::white, dead);
    for (const Colour colour : both_colours) {
        const auto lifted = std::ranges::count_if(dead, [&](Point point) { return board[point] == colour; });
        fill(players, colour, territory.owned[colour], lifted);
    }
    for (const Colour colour : both_colours) square_up(players, colour, territory.owned[colour]);
}

void count_area(Players& players, const Points& dead) {
    constexpr int ten = 10;
    const Colour colour = players.dice().pick(both_colours);
    const Points territory = find_territory(players.board(), dead, Scoring::area).owned[colour];
    players.lift(opponent(colour), dead);
    fill(players, colour, territory, std::ssize(territory) % ten);
    square_up(players, colour, territory);
    players.wait(2, 4);

    // The other colour makes room, and the counted stones are pushed together in rows.
    const auto make_way = [&](Colour leaving) {
        std::vector<Change> changes;
        for (const Point point : players.shown().stones(leaving)) changes.push_back({point, std::nullopt});
        return changes;
    };
    if (players.dice().chance(0.5F)) in_handfuls(players, colour, make_way(opponent(colour)), 2 * ten);
    const std::vector<Change> counted = make_way(colour);
    for (std::size_t first = 0; first + ten <= counted.size(); first += ten) {
        const Points free = vacancies(players.shown(), players.shown().points());
        std::vector<Change> heap;
        for (std::size_t i = 0; i < std::min<std::size_t>(ten, free.size()); ++i) {
            heap.insert(heap.end(), {counted[first + i], {free[i], colour}});
        }
        if (!heap.empty()) players.reach(opponent(colour), heap, Seconds(1.2));
        players.wait(0.3F, 1);
    }
}

void review(Players& players) {
    for (int back = 8 + players.dice().below(8); back > 0; --back) players.take_back();
    for (int tries = 2 + players.dice().below(5); tries > 0; --tries) {
        if (const Move move = players.think(); move.point) players.play(move);
    }
}

/// Sweeps the board three rows at a time.
void clear_board(Players& players) {
    const int size = players.board().size();
    for (int row = 0; row < size; row += 3) {
        std::vector<Change> sweep{{{size / 2, row}, std::nullopt}};
        for (const Point point : players.board().points()) {
            if (point.row >= row && point.row < row + 3) sweep.push_back({point, std::nullopt});
        }
        players.reach(Colour::black, sweep, Seconds(0.6));
        players.wait(0.4F, 0.8F);
    }
}

}  // namespace

bool is_played_out(Finish finish) {
    return finish != Finish::resignation && finish != Finish::review;
}

void finish_game(Players& players, Finish finish) {
    const Period period = players.played().period;
    players.wait(4, 6);
    if (finish == Finish::pressed) {
        for (const float pause : {2.F, 7.F}) {
            players.agree(Move::pass(players.turn()));
            press(players, command::Pass{}, pause);
        }
        press(players, command::Accept{}, 8);
    }
    Played& played = players.script().games.emplace_back(players.played());
    played.period = period;
    if (is_played_out(finish)) played.dead = assess(players.board()).dead;
    if (finish == Finish::japanese_count) count_territory(players, played.dead.value_or(Points()));
    if (finish == Finish::chinese_count) count_area(players, played.dead.value_or(Points()));
    if (finish == Finish::review) review(players);
    if (finish != Finish::pressed) players.wait(2, 5);
    clear_board(players);
    players.wait(3, 4);
}

}  // namespace kiroku::sim
