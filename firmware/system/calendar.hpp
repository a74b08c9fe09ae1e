#pragma once

#include <array>
#include <ctime>
#include <string>

namespace kiroku {

/// The local date, as YYYY-MM-DD.
[[nodiscard]] inline std::string date_of(std::time_t time) {
    std::tm parts{};
    std::array<char, 32> text{};
    localtime_r(&time, &parts);
    return {text.data(), std::strftime(text.data(), text.size(), "%F", &parts)};
}

}  // namespace kiroku
