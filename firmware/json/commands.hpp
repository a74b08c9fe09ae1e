#pragma once

#include "engine/game/premise.hpp"
#include "engine/referee/command.hpp"
#include "firmware/json/fields.hpp"

// These throw InputError with the cause.
namespace kiroku {

struct CommandRequest {
    Command command;
    std::optional<int> revision;  ///< Of the table that the sender was looking at.
    std::optional<GameId> game;   ///< That was on it.
    Premise premise;
};

/// Reads `{"command": NAME, ...}` for a board of this size.
[[nodiscard]] CommandRequest parse_command(std::string_view text, int size);

/// The same the other way, for the commands that `actions_for` gives.
[[nodiscard]] Json json_of_action(const Command& command);

[[nodiscard]] std::optional<GameId> game_from(const Fields& fields);

/// From `changes`, and from `play` beside a `number`.
[[nodiscard]] Premise premise_from(const Fields& fields);

/// The fields of a `settings` command.
[[nodiscard]] Settings settings_from(const Fields& fields);

}  // namespace kiroku
