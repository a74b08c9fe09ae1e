#pragma once

#include <array>
#include <string_view>

#include "engine/words/language.hpp"

namespace kiroku {

/// How much the display helps.
enum class Mode {
    club,         ///< Capture prompts and illegal moves.
    teaching,     ///< Also atari, liberties, the reason for each rule and the score estimate.
    record_only,  ///< No help at all.
};

[[nodiscard]] constexpr std::string_view name(Mode mode) {
    constexpr std::array names{"club", "teaching", "record-only"};
    return names.at(static_cast<std::size_t>(mode));
}

/// The club's choices, which outlast a game.
struct Preferences {
    Mode mode = Mode::club;
    bool estimate = false;  ///< Show the score estimate in club mode too.
    int seat = 0;           ///< Quarter turns clockwise from the camera's view to the players'.
    bool sound = true;
    bool tick = false;  ///< At each recorded move.
    Language language;  ///< The display's.

    bool operator==(const Preferences&) const = default;
};

}  // namespace kiroku
