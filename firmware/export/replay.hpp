#pragma once

#include <functional>

#include "engine/referee/referee.hpp"

namespace kiroku {

/// Gives a game's log to a referee, and gives the game that comes of it. `watch` sees the referee after each entry.
/// Throws InputError if the log is damaged.
[[nodiscard]] Game replay_log(std::string_view log, const std::function<void(const Referee&, Seconds)>& watch = {});

}  // namespace kiroku
