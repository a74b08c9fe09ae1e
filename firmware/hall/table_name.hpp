#pragma once

#include "engine/errors.hpp"
#include "engine/settings/settings.hpp"

namespace kiroku {

/// Gives back what it is given, or throws InputError.
[[nodiscard]] inline std::string checked_table_name(std::string name) {
    if (name.empty() || name.size() > 64 || changed(Terms(), {{"event", name}}).event != name) {
        throw InputError(
            message("a table's name is from 1 to 64 bytes of UTF-8, on one line and with no space at either end"));
    }
    return name;
}

}  // namespace kiroku
