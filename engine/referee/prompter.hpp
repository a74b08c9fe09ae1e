#pragma once

#include "engine/tracking/game_tracker.hpp"
#include "engine/view/prompt.hpp"

namespace kiroku {

/// Says what must change for the board to match the record, once the players have had time to do it themselves.
class Prompter {
public:
    explicit Prompter(Cadence cadence) : cadence_(cadence) {}

    void update(const GameTracker& tracker, const Witness& witness, Seconds now);

    [[nodiscard]] const Prompt& prompt() const { return shown_; }

    /// An alarm sounds at once, and a capture only if the stones linger.
    [[nodiscard]] bool sounds() const { return sounds_; }

private:
    [[nodiscard]] bool is_due(const Prompt& prompt, const Witness& witness, Seconds now) const;

    Cadence cadence_;
    Prompt shown_;
    Seconds shown_since_{};
    bool sounds_ = false;
};

}  // namespace kiroku
