#include "vision/simulator/play/mishaps.hpp"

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

template <typename Test>
std::optional<Point> any_point(Players& players, Test test) {
    Points points = players.board().points();
    players.dice().shuffle(points);
    const auto found = std::ranges::find_if(points, test);
    return found != points.end() ? std::optional(*found) : std::nullopt;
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
    const auto living = any_point(players, [&](Point point) {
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
    const auto old = any_point(players, [&](Point point) {
        return board[point] && on_board(beside(point), board.size()) && !board[beside(point)];
    });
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

/// An illegal stone is put down, thought better of, and lifted.
template <Violation reason>
bool illegal_stone(Players& players, const Next& next) {
    const Colour colour = reason == Violation::turn ? opponent(next.colour) : next.colour;
    const auto point = any_point(players, [&](Point tried) {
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
    const auto first = any_point(players, [&](Point point) {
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
    script.reaches.push_back({script.length, {}, opponent(next.colour), players.dice().pick(players.board().points())});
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
    // Those that rarely fit come first, so that they get their share.
    std::vector rare{captives_left, captives_lifted_first, living_stone_lifted, illegal_stone<Violation::ko>};
    std::vector common{old_stone_knocked,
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
        ++players.script().mishaps;
        players.wait(1, 2);
        return true;
    }
    return false;
}

}  // namespace kiroku::sim
