#pragma once

#include "vision/simulator/play/player.hpp"
#include "vision/simulator/play/script.hpp"

namespace kiroku::sim {

/// Two people in the middle of a game, whose every action is added to a script.
class Players {
public:
    Players(Script& script, Position position, Dice& dice)
        : script_(script),
          dice_(dice),
          start_(position),
          position_(std::move(position)),
          shown_(start_.board()),
          began_(script.length) {}

    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Board& board() const { return position_.board(); }
    [[nodiscard]] Colour turn() const { return position_.turn().value_or(Colour::black); }
    [[nodiscard]] Played played() const { return {start_.board(), moves_, {began_, script_.length}}; }

    /// The stones that are really on the board.
    [[nodiscard]] const Board& shown() const { return shown_; }
    [[nodiscard]] Script& script() { return script_; }
    [[nodiscard]] Dice& dice() { return dice_; }

    /// A move for the player to move, or for the one after `first`.
    [[nodiscard]] Move think() { return player_.choose(position_, turn(), dice_); }
    [[nodiscard]] Move think_after(const Moves& first);

    /// Adds a move to the game without touching the board, and gives the stones that it captures.
    Points agree(Move move);

    /// Places the stone, lifts its captives, and pauses.
    void play(Move move);

    /// Lifts the last stone, puts its captives back, and pauses.
    void take_back();

    /// Starts it now, and waits until the hand has gone.
    void reach(Reach reach);
    void reach(Colour player, std::vector<Change> changes, Seconds stay = Seconds(0.4));
    void lift(Colour player, const Points& points);
    void wait(float shortest, float longest);

    /// One of the points that pass a test, by lot.
    template <typename Test>
    [[nodiscard]] std::optional<Point> any_point(Test test) {
        Points points = shown_.points();
        dice_.shuffle(points);
        const auto found = std::ranges::find_if(points, test);
        return found != points.end() ? std::optional(*found) : std::nullopt;
    }

    /// Does something that the referee may complain of.
    template <typename Action>
    void lapse(Action action) {
        const Seconds from = script_.length;
        action();
        script_.lapses.push_back({from, script_.length});
    }

private:
    Script& script_;
    Dice& dice_;
    Player player_;
    Position start_;
    Position position_;
    Board shown_;
    Seconds began_;
    Moves moves_;
};

/// Adds a reach that starts now, and moves the script's end to when the hand has gone.
void add_reach(Script& script, Colour player, std::vector<Change> changes, Seconds stay);

}  // namespace kiroku::sim
