#pragma once

#include "engine/referee/command.hpp"
#include "firmware/json/fields.hpp"

// These throw InputError with the cause.
namespace kiroku {

struct CommandRequest {
    Command command;
    std::optional<int> revision;  ///< Of the table that the sender was looking at.
};

/// Reads `{"command": NAME, ...}` for a board of this size.
[[nodiscard]] CommandRequest parse_command(std::string_view text, int size);

/// The same the other way, for the commands that `actions_for` gives.
[[nodiscard]] Json json_of_action(const Command& command);

/// The fields of a `settings` command.
[[nodiscard]] Settings settings_from(const Fields& fields);

}  // namespace kiroku
