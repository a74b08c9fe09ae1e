#include "engine/view/prompt.hpp"

#include <array>

namespace kiroku {

std::string_view name(Prompt::Kind kind) {
    constexpr std::array names{"none",    "illegal", "restore",     "remove",     "straighten",
                               "neutral", "cycle",   "open-border", "false-eyes", "dead-stones",
                               "who-won", "camera",  "flag",        "place",      "program"};
    return names.at(static_cast<std::size_t>(kind));
}

}  // namespace kiroku
