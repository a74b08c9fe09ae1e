#include "firmware/system/calendar.hpp"

#include <array>
#include <chrono>

#include <sys/timex.h>

namespace kiroku {

std::string date_of(std::time_t time) {
    constexpr std::time_t year_2000 = 946'684'800;
    if (time < year_2000) return "";
    std::tm parts{};
    std::array<char, 32> text{};
    localtime_r(&time, &parts);
    return {text.data(), std::strftime(text.data(), text.size(), "%F", &parts)};
}

bool is_date(std::string_view text) {
    constexpr std::string_view shape = "0000-00-00";
    if (text.size() != shape.size()) return false;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        if (shape[i] == '-' ? text[i] != '-' : text[i] < '0' || text[i] > '9') return false;
    }
    const auto part = [&](std::size_t at, std::size_t length) {
        return std::stoi(std::string(text.substr(at, length)));
    };
    return (std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2)).ok();
}

bool clock_is_set() {
    ntptimeval state{};
    const int status = ntp_gettime(&state);
    return status >= 0 && status != TIME_ERROR;
}

}  // namespace kiroku
