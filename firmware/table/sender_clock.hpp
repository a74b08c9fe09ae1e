#pragma once

#include <optional>
#include <string>

#include "engine/record/window.hpp"

namespace kiroku {

/// When a picture was taken, by the clock of whoever sent it.
struct Stamp {
    Seconds time{};
    std::string camera;  ///< Tells one sender's clock from another's. It may be empty.
};

/// The time at a table whose pictures are sent to it. It runs by itself and never goes back, but each picture keeps
/// its own moment, however late it comes. `steady` is always the machine's steady time.
class SenderClock {
public:
    SenderClock(Seconds start, Seconds steady) : lead_(start - steady) {}

    [[nodiscard]] Seconds now(Seconds steady) const { return steady + lead_; }

    /// How long it is since a picture came.
    [[nodiscard]] Seconds silence(Seconds steady) const { return steady - heard_at_; }

    /// A picture's time at the table, or nothing if it or a later one has come already. If that would be before
    /// `earliest`, it and those after it are moved up, and so stay as far apart as they were.
    [[nodiscard]] std::optional<Seconds> place(const Stamp& stamp, Seconds earliest, Seconds steady);

private:
    Seconds lead_;      ///< Of the table's time over the machine's.
    Seconds offset_{};  ///< Of the table's time over the sender's.
    Seconds heard_at_ = long_ago;
    std::optional<Stamp> last_;
};

}  // namespace kiroku
