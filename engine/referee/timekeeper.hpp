#pragma once

#include <vector>

#include "engine/clock/clock.hpp"
#include "engine/tracking/line.hpp"

namespace kiroku {

/// Presses the clock for the players. It goes by when each move was made, however much later it is told of it.
class Timekeeper {
public:
    /// A play, or the pass that is inferred before it.
    using TurnId = std::pair<PlayId, Colour>;

    struct Turn {
        TurnId id;
        std::optional<Seconds> ended;  ///< Nothing while captives are still being lifted.
    };

    /// Takes over a stopped clock, after the moves that are already in the record.
    Timekeeper(const Clock& clock, const std::vector<Entry>& entries);

    /// Charges the turns that are new, and refunds those that were taken back. The clock starts with the first move.
    /// It runs for whoever is on the move, unless play is `held` up or that player is `untimed`.
    void follow(const std::vector<Turn>& turns, bool held, std::optional<Colour> untimed, Seconds now);

    /// Takes the turns of a corrected record, each with the time that its entry has.
    void follow_correction(const std::vector<Turn>& turns, const std::vector<Entry>& entries, Seconds now);

    void set_paused(bool paused) { clock_.paused = paused; }

    /// Gives or takes time. At least a second is left, so this also raises a fallen flag.
    void adjust(Colour colour, Seconds change, Seconds now);

    [[nodiscard]] const Clock& clock() const { return clock_; }

    /// The clock as it would stand if it were stopped now.
    [[nodiscard]] Clock stopped(Seconds now) const;

    /// Writes what its player had left beside each move that does not say yet.
    void annotate(std::vector<Entry>& entries) const;

private:
    struct Charge {
        TurnId id;
        TimeLeft before;
        std::optional<TimeLeft> after;  ///< Nothing for a move from before there was a clock.
    };

    /// Refunds what was taken back. Gives the index of the first turn that is still to be charged.
    std::size_t refund(const std::vector<Turn>& turns, Seconds now);

    /// Takes the time up to `now` off the running side.
    void settle(Seconds now);

    Clock clock_;
    std::vector<Charge> charges_;  ///< In the order in which they were made.
};

/// A stopped clock, as the record's last moves left it.
[[nodiscard]] Clock clock_after(const TimeControl& control, const std::vector<Entry>& entries);

/// A turn for each entry of the line's record.
[[nodiscard]] std::vector<Timekeeper::Turn> turns_of(const Line& line, const Terms& terms, const Facts& facts);

}  // namespace kiroku
