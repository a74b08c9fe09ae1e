#pragma once

#include "engine/settings/settings.hpp"

namespace kiroku {

/// What people may say of the game in a file.
struct GameOptions {
    Settings settings;
    std::optional<int> size;
    std::string encoding;  ///< Of an SGF file that does not say.
};

}  // namespace kiroku
