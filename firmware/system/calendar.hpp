#pragma once

#include <ctime>
#include <string>
#include <string_view>

// Dates are written YYYY-MM-DD.
namespace kiroku {

/// The local date. It is empty for a time before Kiroku existed, which only a clock that was never set can give.
[[nodiscard]] std::string date_of(std::time_t time);

[[nodiscard]] bool is_date(std::string_view text);

/// Whether a time server has set this machine's clock.
[[nodiscard]] bool clock_is_set();

}  // namespace kiroku
