#include "firmware/system/calendar.hpp"

#include <algorithm>
#include <array>
#include <chrono>

#include <fmt/format.h>
#include <sys/timex.h>

namespace kiroku {
namespace {

/// For a text with the shape of a date.
std::chrono::year_month_day day_in(std::string_view text) {
    const auto part = [&](std::size_t at, std::size_t length) {
        return std::stoi(std::string(text.substr(at, length)));
    };
    return std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
}

bool has_shape(std::string_view text, std::string_view shape) {
    return std::ranges::equal(text, shape,
                              [](char c, char wanted) { return wanted == '0' ? c >= '0' && c <= '9' : c == wanted; });
}

}  // namespace

std::string date_of(std::time_t time) {
    constexpr std::time_t year_2000 = 946'684'800;
    if (time < year_2000) return "";
    std::tm parts{};
    std::array<char, 32> text{};
    localtime_r(&time, &parts);
    return {text.data(), std::strftime(text.data(), text.size(), "%F", &parts)};
}

void use_time_zone(const std::string& name) {
    setenv("TZ", name.c_str(), 1);
    tzset();
}

bool is_date(std::string_view text) {
    return has_shape(text, "0000-00-00") && day_in(text).ok();
}

std::optional<Seconds> parse_time_of_day(const std::string& text) {
    if (!has_shape(text, "00:00") || text.substr(0, 2) > "23" || text[3] > '5') return std::nullopt;
    return std::chrono::hours(std::stoi(text)) + std::chrono::minutes(std::stoi(text.substr(3)));
}

bool clock_is_set() {
    ntptimeval state{};
    const int status = ntp_gettime(&state);
    return status >= 0 && status != TIME_ERROR;
}

void Calendar::hear(const std::string& date, std::optional<Seconds> time_of_day) {
    // A date alone that is no news leaves the hour as it was reckoned. Otherwise noon is never more than half a day
    // out.
    if (!time_of_day && phone_offset_ && date_at(now()) == date) return;
    const Seconds midnight = std::chrono::sys_days(day_in(date)).time_since_epoch();
    phone_offset_ = midnight + time_of_day.value_or(std::chrono::hours(12)) - now();
}

Calendar::Source Calendar::source() {
    was_set_ = was_set_ || clocks_.is_set();
    if (was_set_) return Source::time_server;
    return phone_offset_ ? Source::phone : Source::machine;
}

std::string Calendar::date_at(Seconds moment) {
    if (source() != Source::phone) {
        return date_of(clocks_.machine() - static_cast<std::time_t>((now() - moment).count()));
    }
    const std::chrono::year_month_day day{
        std::chrono::sys_days(std::chrono::floor<std::chrono::days>(moment + phone_offset_.value_or(Seconds())))};
    const std::string date = fmt::format("{:04}-{:02}-{:02}", static_cast<int>(day.year()),
                                         static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    return is_date(date) ? date : "";
}

}  // namespace kiroku
