#pragma once

#include "engine/dice.hpp"
#include "vision/simulator/play/script.hpp"

namespace kiroku::sim {

/// Where a hand is, in cells from the point `aa`.
struct Hand {
    Colour player;
    float column;
    float row;
    bool moving;
    Gesture gesture;
    Stone held;
};

/// The table at one instant.
struct Moment {
    Board board;
    std::vector<Hand> hands;
    int bumps = 0;  ///< How many there have been.
    int light_changes = 0;
    std::vector<Command> presses;  ///< Since the moment before.
};

/// Acts out a script.
class Performance {
public:
    explicit Performance(Script script) : script_(std::move(script)), board_(script_.size) {}

    [[nodiscard]] const Script& script() const { return script_; }

    /// Times must increase.
    [[nodiscard]] Moment at(Seconds now);

private:
    Script script_;
    Board board_;
    Seconds before_{-1};
};

/// What vision would report, without the pixels: hands hide points, and a share of the others is misread.
/// A stone that is held still is far more often misread as lying on the board.
[[nodiscard]] Sighting glance(const Moment& moment, float misread, Dice& dice);

}  // namespace kiroku::sim
