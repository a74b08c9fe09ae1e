#pragma once

#include "firmware/json/values.hpp"

namespace kiroku {

/// A record, laid out for stepping through: each move says which stones it takes off.
[[nodiscard]] Json replay_json(const Record& record);

}  // namespace kiroku
