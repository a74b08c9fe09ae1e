#pragma once

#include "engine/tracking/game_tracker.hpp"
#include "engine/view/prompt.hpp"

namespace kiroku {

/// A program or a lesson, whose stones reach the board by a player's hand. Each method takes the line with it to move.
class RemotePlayer {
public:
    void introduce(const std::string& name);

    /// An illegal move counts as a failure.
    void dictate(const Line& line, Move move);
    /// Asks for the stone, whatever the rules say of it.
    void guide(const Line& line, Colour colour, Point point);
    void fail(const Line& line, std::string cause);
    void forget_answer() { position_.reset(); }

    [[nodiscard]] const std::string& name() const { return name_; }

    /// Where the stone goes, or why the program gave no move. Nothing until it has answered in this position.
    [[nodiscard]] std::optional<Prompt> prompt(const Line& line) const;

    /// Disowns a new stone of the program's anywhere but where it was dictated. If the program has failed, the players
    /// may move for it.
    void vet(GameTracker& tracker, Colour program, const Witness& witness) const;

private:
    std::string name_;
    std::optional<std::uint64_t> position_;
    Prompt prompt_;
};

}  // namespace kiroku
