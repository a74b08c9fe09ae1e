#pragma once

#include <ctime>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "firmware/system/loop.hpp"

// Dates are written YYYY-MM-DD.
namespace kiroku {

/// The local date. It is empty for a time before Kiroku existed, which only a clock that was never set can give.
[[nodiscard]] std::string date_of(std::time_t time);

/// For `date_of`. Call it before any thread starts.
void use_time_zone(const std::string& name);

[[nodiscard]] bool is_date(std::string_view text);

/// Whether a time server has set this machine's clock.
[[nodiscard]] bool clock_is_set();

/// Reads "19:30" as the time since midnight.
[[nodiscard]] std::optional<Seconds> parse_time_of_day(const std::string& text);

/// Dates moments by the time that has passed since the best source spoke. A Pi has no clock of its own.
class Calendar {
public:
    /// The later, the better.
    enum class Source { machine, phone, time_server };

    struct Clocks {
        std::function<Seconds()> steady = steady_time;
        std::function<std::time_t()> machine = [] { return std::time(nullptr); };
        std::function<bool()> is_set = clock_is_set;
    };

    Calendar() = default;
    explicit Calendar(Clocks clocks) : clocks_(std::move(clocks)) {}

    /// A phone's date, and its time of day if it gave that.
    void hear(const std::string& date, std::optional<Seconds> time_of_day);

    [[nodiscard]] Source source();
    [[nodiscard]] Seconds now() const { return clocks_.steady(); }

    /// The date of a moment in steady time, past or present. Empty if nothing says.
    [[nodiscard]] std::string date_at(Seconds moment);

private:
    Clocks clocks_;
    bool was_set_ = false;
    std::optional<Seconds> phone_offset_;  ///< From steady time to local time since 1970.
};

}  // namespace kiroku
