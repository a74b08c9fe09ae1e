#pragma once

#include "firmware/store/stored_game.hpp"

namespace kiroku {

/// A finished game on its way to a hall: as it is stored, but for its history unless that is wanted.
[[nodiscard]] std::string delivery_of(StoredGame stored, bool with_history);

/// Anyone who can reach the broker can send one, so it must also keep to the API's limits. Throws InputError.
[[nodiscard]] StoredGame parse_delivery(std::string_view text);

}  // namespace kiroku
