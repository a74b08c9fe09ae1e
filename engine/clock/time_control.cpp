#include "engine/clock/time_control.hpp"

#include <charconv>
#include <optional>

#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"

namespace kiroku {
namespace {

using TimeKind = TimeControl::Kind;

constexpr int most_periods_or_stones = 100;

/// Takes a whole number off the front of `text`.
std::optional<unsigned> take_number(std::string_view& text) {
    unsigned number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc{}) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

/// "1h30m" or "45s".
std::optional<Seconds> parse_duration(std::string_view text) {
    if (text == "0") return Seconds(0);
    if (text.empty()) return std::nullopt;
    Seconds sum{};
    for (const auto& [unit, length] : {std::pair{'h', 3600.0}, {'m', 60.0}, {'s', 1.0}}) {
        std::string_view rest = text;
        const auto number = take_number(rest);
        if (!number || !rest.starts_with(unit)) continue;
        sum += Seconds(*number * length);
        text = rest.substr(1);
    }
    return text.empty() ? std::optional(sum) : std::nullopt;
}

std::string duration_text(Seconds length) {
    const auto seconds = static_cast<int>(length.count());
    return seconds % 60 == 0 ? fmt::format("{}m", seconds / 60) : fmt::format("{}s", seconds);
}

std::optional<TimeControl> parse_parts(std::string_view text) {
    const auto plus = text.find('+');
    const auto main = parse_duration(text.substr(0, plus));
    if (!main) return std::nullopt;
    if (plus == std::string_view::npos) return TimeControl{TimeKind::absolute, *main};
    text.remove_prefix(plus + 1);
    if (const auto increment = parse_duration(text)) return TimeControl{TimeKind::fischer, *main, *increment};
    const auto count = take_number(text);
    if (!count || !(text.starts_with('x') || text.starts_with('/'))) return std::nullopt;
    const auto period = parse_duration(text.substr(1));
    if (!period) return std::nullopt;
    return TimeControl{text[0] == 'x' ? TimeKind::byo_yomi : TimeKind::canadian, *main, *period,
                       static_cast<int>(std::min(*count, most_periods_or_stones + 1U))};
}

bool has_overtime(const TimeControl& control) {
    return control.kind == TimeKind::byo_yomi || control.kind == TimeKind::canadian;
}

}  // namespace

TimeControl parse_time_control(std::string_view text) {
    std::string spelling = lower_case(text);
    std::erase(spelling, ' ');
    if (spelling == "none") return {};
    const auto control = parse_parts(spelling);
    if (!control) {
        throw InputError(
            "a time looks like 30m, 30m+5x30s (byo-yomi), 30m+15/5m (Canadian), 20m+10s (Fischer) or none");
    }
    if (std::max(control->main_time, control->period) > longest_time) throw InputError("a time may be at most 24h");
    if ((has_overtime(*control) ? control->period : control->main_time) < Seconds(1)) {
        throw InputError("that leaves no time for a move");
    }
    if (has_overtime(*control) && (control->count < 1 || control->count > most_periods_or_stones)) {
        throw InputError(fmt::format("overtime has from 1 to {} periods or stones", most_periods_or_stones));
    }
    return *control;
}

std::string notation(const TimeControl& control) {
    const std::string main = duration_text(control.main_time);
    const std::string period = duration_text(control.period);
    switch (control.kind) {
        case TimeKind::absolute: return main;
        case TimeKind::byo_yomi: return fmt::format("{}+{}x{}", main, control.count, period);
        case TimeKind::canadian: return fmt::format("{}+{}/{}", main, control.count, period);
        case TimeKind::fischer: return fmt::format("{}+{}", main, period);
        case TimeKind::none: break;
    }
    return "none";
}

TimeLeft full_time(const TimeControl& control) {
    return control.main_time > Seconds(0) ? TimeLeft{control.main_time} : TimeLeft{control.period, control.count};
}

TimeLeft after_thinking(const TimeControl& control, TimeLeft left, Seconds spent) {
    left.time -= spent;
    if (left.has_run_out() && left.count == 0 && has_overtime(control)) {
        left = {left.time + control.period, control.count};
    }
    while (left.has_run_out() && left.count > 1 && control.kind == TimeKind::byo_yomi) {
        left = {left.time + control.period, left.count - 1};
    }
    return {std::max(left.time, Seconds(0)), left.count};
}

TimeLeft after_moving(const TimeControl& control, TimeLeft left) {
    if (left.has_run_out()) return left;
    if (control.kind == TimeKind::fischer) return {left.time + control.period};
    if (left.count == 0) return left;
    if (control.kind == TimeKind::byo_yomi) return {control.period, left.count};
    return left.count == 1 ? TimeLeft{control.period, control.count} : TimeLeft{left.time, left.count - 1};
}

}  // namespace kiroku
