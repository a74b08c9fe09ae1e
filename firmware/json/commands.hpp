#pragma once

#include <string_view>

#include "engine/referee/command.hpp"

namespace kiroku {

struct CommandRequest {
    Command command;
    std::optional<int> revision;  ///< Of the table that the sender was looking at.
};

/// Reads `{"command": NAME, ...}` for a board of this size. Throws InputError with the cause.
[[nodiscard]] CommandRequest parse_command(std::string_view text, int size);

}  // namespace kiroku
