#include "vision/simulator/play/habits.hpp"

namespace kiroku::sim {
namespace {

Point empty_point(Players& players) {
    return players.any_point([&](Point point) { return !players.shown()[point]; }).value_or(Point());
}

/// The plain way to play a stone.
Reach placing(Colour colour, Point point) {
    return {.stay = Seconds(0.4), .player = colour, .target = point, .changes = {{point, colour}}};
}

/// The stone hangs over its point, and then a finger stays on it.
Reach lingers(Players& players, Reach reach) {
    reach.stay = Seconds(players.dice().between(1.5F, 5));
    return reach;
}

Reach hesitates_elsewhere(Players& players, Reach reach) {
    reach.detour = empty_point(players);
    return reach;
}

/// The stone hangs over another point, and goes back to the bowl.
Reach thinks_again(Players& players, Reach reach) {
    const Seconds stay(players.dice().between(0.5F, 3));
    players.reach({.stay = stay,
                   .player = reach.player,
                   .target = empty_point(players),
                   .brings = reach.player,
                   .takes = reach.player});
    players.wait(0.5F, 2);
    return reach;
}

template <Gesture gesture>
Reach ponders(Players& players, Reach reach) {
    const Seconds stay(players.dice().between(1, 4));
    const Colour player = players.dice().pick(both_colours);
    players.reach({.stay = stay, .player = player, .target = empty_point(players), .gesture = gesture});
    players.wait(0.2F, 1);
    return reach;
}

/// The hand sets out while the last one is still over the board.
Reach is_eager(Players& players, Reach reach) {
    Script& script = players.script();
    if (script.reaches.empty() || script.reaches.back().player == reach.player) return reach;
    script.length = script.reaches.back().end() - Seconds(players.dice().between(0.1F, 0.45F));
    return reach;
}

}  // namespace

void play_with_habit(Players& players, Move move) {
    constexpr std::array habits{lingers,
                                hesitates_elsewhere,
                                thinks_again,
                                is_eager,
                                is_eager,
                                ponders<Gesture::pointing>,
                                ponders<Gesture::leaning>};
    Reach reach = players.dice().pick(habits)(players, placing(move.colour, move.point.value_or(Point())));
    // The same hand takes the captives.
    for (const Point captive : players.agree(move)) reach.changes.push_back({captive, std::nullopt});
    players.reach(reach);
    players.wait(0.6F, 1.6F);
}

}  // namespace kiroku::sim
