#include "vision/simulator/play/mishaps.hpp"

#include "engine/board/chain.hpp"

namespace kiroku::sim {
namespace {

/// A stone that is about to be played.
struct Next {
    Colour colour;
    Point point;
    Points captives;

    [[nodiscard]] Move move() const { return {colour, point}; }
    [[nodiscard]] Change change() const { return {point, colour}; }
};

/// The next few moves, if they are all stones that capture nothing and keep off `avoided`.
std::optional<std::vector<Next>> quiet_sequel(Players& players, const Next& first, int count,
                                              const Points& avoided = {}) {
    Moves moves{first.move()};
    std::vector<Next> sequel;
    for (int i = 0; i < count; ++i) {
        const Move move = moves.emplace_back(players.think_after(moves));
        if (!move.point || contains(avoided, *move.point) ||
            players.position().after(moves).last_captures() != Captures()) {
            return std::nullopt;
        }
        sequel.push_back({move.colour, *move.point});
    }
    return sequel;
}

bool is_quiet(const Position& position, Move move) {
    return judge(position, move) == std::variant<Captures, Violation>(Captures());
}

bool captives_left(Players& players, const Next& next) {
    const auto sequel = next.captives.empty() ? std::nullopt : quiet_sequel(players, next, 2, next.captives);
    if (!sequel) return false;
    players.agree(next.move());
    players.reach(next.colour, {next.change()});
    players.wait(1, 3);
    for (const Next& later : *sequel) players.play(later.move());
    players.lift(next.colour, next.captives);
    return true;
}

bool captives_lifted_first(Players& players, const Next& next) {
    if (next.captives.empty() || next.captives.size() > 3) return false;
    players.lift(next.colour, players.agree(next.move()));
    players.wait(0.5F, 2);
    players.reach(next.colour, {next.change()});
    return true;
}

bool living_stone_lifted(Players& players, const Next& next) {
    const Board before = players.board();
    const auto living = players.any_point([&](Point point) {
        return before[point] && distance(point, next.point) <= 2 && !contains(next.captives, point);
    });
    if (next.captives.empty() || !living) return false;
    Points lifted = players.agree(next.move());
    lifted.push_back(*living);
    players.reach(next.colour, {next.change()});
    players.wait(1, 2);
    players.lapse([&] {
        players.lift(next.colour, lifted);
        players.wait(3, 5);
        players.reach(next.colour, {{*living, before[*living]}});
    });
    return true;
}

bool old_stone_knocked(Players& players, const Next& next) {
    const Board& board = players.board();
    const auto beside = [](Point point) { return Point{point.column + 1, point.row}; };
    const auto old = players.any_point(
        [&](Point point) { return board[point] && on_board(beside(point), board.size()) && !board[beside(point)]; });
    if (!old || players.position().move_count() < 8) return false;
    players.lapse([&] {
        players.reach(next.colour, {{*old, std::nullopt}, {beside(*old), board[*old]}});
        players.wait(3, 5);
        players.reach(next.colour, {{beside(*old), std::nullopt}, {*old, board[*old]}});
    });
    players.wait(1, 2);
    players.play(next.move());
    return true;
}

/// A sleeve sweeps a few stones one point along, and they are put back one by one.
bool stones_brushed(Players& players, const Next& next) {
    const Board board = players.board();
    const auto below = [](Point point) { return Point{point.column, point.row + 1}; };
    const auto is_loose = [&](Point point) {
        return board[point] && on_board(below(point), board.size()) && !board[below(point)];
    };
    const auto middle = players.any_point(is_loose);
    Points brushed = board.points();
    std::erase_if(brushed, [&](Point point) { return !middle || !is_loose(point) || distance(point, *middle) > 2; });
    if (brushed.size() < 2 || players.position().move_count() < 12) return false;
    std::vector<Change> sweep;
    for (const Point point : brushed) sweep.insert(sweep.end(), {{point, std::nullopt}, {below(point), board[point]}});
    players.lapse([&] {
        players.reach(next.colour, sweep);
        for (const Point point : brushed) {
            players.wait(1, 3);
            players.reach(next.colour, {{below(point), std::nullopt}, {point, board[point]}});
        }
    });
    players.wait(1, 2);
    players.play(next.move());
    return true;
}

/// The stone falls somewhere else, and is picked up and played.
bool stone_dropped(Players& players, const Next& next) {
    const auto fallen =
        players.any_point([&](Point point) { return !players.board()[point] && distance(point, next.point) > 1; });
    if (!fallen) return false;
    players.lapse([&] {
        players.reach(next.colour, {{*fallen, next.colour}}, Seconds(0.1));
        players.wait(0.3F, 1.5F);
        players.lift(next.colour, {*fallen});
    });
    players.play(next.move());
    return true;
}

/// A stone is thrown in, and captured as soon as the hand is out of the way.
bool stone_snatched(Players& players, const Next& next) {
    const auto capture_of = [&](Point point) {
        const Points liberties = chain_at(players.position().after(Move{next.colour, point}).board(), point).liberties;
        return Move{opponent(next.colour), liberties.front()};
    };
    const auto thrown_in = players.any_point([&](Point point) {
        const Move move{next.colour, point};
        if (!is_quiet(players.position(), move)) return false;
        const Position after = players.position().after(move);
        return !violation(after, capture_of(point)) &&
               after.after(capture_of(point)).last_captures().taken == Points{point};
    });
    if (!thrown_in) return false;
    const Move capture = capture_of(*thrown_in);
    players.agree({next.colour, *thrown_in});
    players.reach(next.colour, {{*thrown_in, next.colour}}, Seconds(0.2));
    players.wait(-0.3F, 0.2F);
    players.agree(capture);
    players.reach(capture.colour, {{capture.point.value_or(Point()), capture.colour}, {*thrown_in, std::nullopt}});
    return true;
}

/// An illegal stone is put down, thought better of, and lifted.
template <Violation reason>
bool illegal_stone(Players& players, const Next& next) {
    const Colour colour = reason == Violation::turn ? opponent(next.colour) : next.colour;
    const auto point = players.any_point([&](Point tried) {
        return violation(players.position(), {colour, tried}) == reason;
    });
    if (!point || players.position().move_count() < 4) return false;
    players.lapse([&] {
        players.reach(colour, {{*point, colour}});
        players.wait(2.5F, 4);
        players.lift(colour, {*point});
    });
    players.wait(1, 2);
    players.play(next.move());
    return true;
}

bool pass_spoken(Players& players, const Next& next) {
    const Move pass = Move::pass(next.colour);
    const Move again = players.think_after({pass});
    if (players.position().move_count() < 8 || !again.point || !is_quiet(players.position().after(pass), again)) {
        return false;
    }
    const Move reply = players.think_after({pass, again});
    if (!reply.point) return false;
    players.agree(pass);
    players.lapse([&] {
        players.play(again);
        players.play(reply);
    });
    return true;
}

bool stone_slid(Players& players, const Next& next) {
    const auto first = players.any_point([&](Point point) {
        return distance(point, next.point) == 1 && is_quiet(players.position(), {next.colour, point});
    });
    if (!first || !next.captives.empty()) return false;
    players.reach(next.colour, {{*first, next.colour}});
    players.wait(0.5F, 2);
    players.agree(next.move());
    players.reach(next.colour, {next.change(), {*first, std::nullopt}});
    return true;
}

bool moves_taken_back(Players& players, const Next& next) {
    auto tried = next.captives.empty() ? quiet_sequel(players, next, players.dice().below(3)) : std::nullopt;
    if (!tried || players.position().move_count() < 2) return false;
    tried->insert(tried->begin(), next);
    for (const Next& stone : *tried) {
        players.reach(stone.colour, {stone.change()});
        players.wait(1, 3);
    }
    for (; !tried->empty(); tried->pop_back()) players.lift(tried->back().colour, {tried->back().point});
    players.wait(1, 2);
    if (const Move instead = players.think(); instead.point) {
        players.play(instead);
    } else {
        players.play(next.move());
    }
    return true;
}

bool two_under_one_arm(Players& players, const Next& next) {
    const auto reply = next.captives.empty() ? quiet_sequel(players, next, 1) : std::nullopt;
    if (!reply || distance(reply->front().point, next.point) > 2) return false;
    players.agree(next.move());
    players.agree(reply->front().move());
    players.reach(next.colour, {next.change(), reply->front().change()}, Seconds(2));
    return true;
}

bool fast_play(Players& players, const Next& next) {
    auto burst = next.captives.empty() ? quiet_sequel(players, next, 3) : std::nullopt;
    if (!burst) return false;
    burst->insert(burst->begin(), next);
    for (const Next& stone : *burst) {
        players.agree(stone.move());
        players.reach(stone.colour, {stone.change()}, Seconds(0.2));
        players.wait(-0.25F, 0);
    }
    return true;
}

/// An arm rests over the board while a move and its reply are played, perhaps under it.
bool arm_resting(Players& players, const Next& next) {
    const auto reply = next.captives.empty() ? quiet_sequel(players, next, 1) : std::nullopt;
    if (!reply) return false;
    Script& script = players.script();
    const std::size_t rest = script.reaches.size();
    script.reaches.push_back({.start = script.length,
                              .player = opponent(next.colour),
                              .target = players.dice().pick(players.board().points()),
                              .gesture = Gesture::resting});
    players.wait(2, 4);
    players.play(next.move());
    players.play(reply->front().move());
    script.reaches[rest].stay = script.length - script.reaches[rest].start;
    players.wait(1.5F, 2);
    return true;
}

template <std::vector<Seconds> Script::*times>
bool room_changes(Players& players, const Next& next) {
    (players.script().*times).push_back(players.script().length);
    players.wait(1.5F, 3);
    players.play(next.move());
    return true;
}

}  // namespace

bool play_with_mishap(Players& players, Move move) {
    if (!move.point) return false;
    const Next next{move.colour, *move.point, players.position().after(move).last_captures().taken};
    const Seconds from = players.script().length;
    // Those that rarely fit come first, so that they get their share.
    std::vector rare{captives_left, captives_lifted_first, living_stone_lifted, illegal_stone<Violation::ko>};
    std::vector common{old_stone_knocked,
                       stones_brushed,
                       stone_dropped,
                       stone_snatched,
                       illegal_stone<Violation::suicide>,
                       illegal_stone<Violation::turn>,
                       pass_spoken,
                       stone_slid,
                       moves_taken_back,
                       two_under_one_arm,
                       fast_play,
                       arm_resting,
                       room_changes<&Script::bumps>,
                       room_changes<&Script::light_changes>};
    for (auto* mishaps : {&rare, &common}) {
        players.dice().shuffle(*mishaps);
        if (std::ranges::none_of(*mishaps, [&](auto mishap) { return mishap(players, next); })) continue;
        players.wait(1, 2);
        players.script().mishaps.push_back({from, players.script().length});
        return true;
    }
    return false;
}

}  // namespace kiroku::sim
