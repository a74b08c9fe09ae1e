#pragma once

#include "engine/tracking/game_tracker.hpp"
#include "engine/view/prompt.hpp"

namespace kiroku {

/// A player leaning over the board is no reason to complain.
inline constexpr Seconds blind_for_too_long{5};

/// How the board stands beside the line that it should show.
struct Comparison {
    const Line& line;
    Clues clues;
    Differences differences;
    std::optional<Attempt> attempt;
    bool raises_alarms = true;
    bool is_in_play = true;
};

/// Says what must change for the board to match the record, once the players have had time to do it themselves.
class Prompter {
public:
    explicit Prompter(Cadence cadence) : cadence_(cadence) {}

    void update(const GameTracker& tracker, const Witness& witness, Seconds now);
    void update(const Comparison& board, const Witness& witness, Seconds now);

    [[nodiscard]] const Prompt& prompt() const { return shown_; }

    /// An alarm sounds at once, and a capture only if the stones linger.
    [[nodiscard]] bool sounds() const { return sounds_; }

private:
    void show_first_due(const std::vector<Prompt>& prompts, const Witness& witness, Seconds now);
    [[nodiscard]] bool is_due(const Prompt& prompt, const Witness& witness, Seconds now) const;

    Cadence cadence_;
    Prompt shown_;
    Seconds shown_since_{};
    bool sounds_ = false;
};

}  // namespace kiroku
