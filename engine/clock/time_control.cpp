#include "engine/clock/time_control.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/pattern.hpp"
#include "engine/text.hpp"
#include "engine/typed.hpp"

namespace kiroku {
namespace {

using TimeKind = TimeControl::Kind;

constexpr int most_periods_or_stones = 100;

/// "1:30:00", "45:00" or "0:30". "1:30" could be hours or minutes.
std::optional<Seconds> parse_clock_face(const std::string& text) {
    const auto parts = first_match(R"(^(?:(\d\d?):|(?![1-9]:|0[1-9]:))(\d\d?):([0-5]\d)$)", text);
    if (parts.empty()) return std::nullopt;
    const auto part = [&](std::size_t i) { return typed_whole(parts[i]).value_or(0); };
    return Seconds(3600 * part(1) + 60 * part(2) + part(3));
}

std::string duration_text(Seconds length) {
    const auto seconds = static_cast<int>(length.count());
    return seconds % 60 == 0 ? fmt::format("{}m", seconds / 60) : fmt::format("{}s", seconds);
}

/// No period lasts for hours, so "1:00" is clear.
std::optional<Seconds> parse_period(const std::string& text) {
    return parse_duration(std::ranges::count(text, ':') == 1 ? "0:" + std::string(trimmed(text)) : text);
}

std::optional<TimeControl> parse_parts(const std::string& text) {
    const auto with_periods =
        first_match(R"(^(?:(.+?)(?: ?\+ ?|,? ))??(\d{1,9}) ?([x*/])(.+?)(?:byo[ -]?yomi|canadian)?$)", text);
    if (!with_periods.empty()) {
        const auto main = with_periods[1].empty() ? Seconds(0) : parse_duration(with_periods[1]);
        const auto period = parse_period(with_periods[4]);
        if (!main || !period) return std::nullopt;
        return TimeControl{with_periods[3] == "/" ? TimeKind::canadian : TimeKind::byo_yomi, *main, *period,
                           typed_whole(with_periods[2]).value_or(0)};
    }
    if (const auto with_increment = first_match(R"(^(.+)\+(.+?)(?:fischer)?$)", text); !with_increment.empty()) {
        const auto main = parse_duration(with_increment[1]);
        const auto increment = parse_period(with_increment[2]);
        return main && increment ? std::optional(TimeControl{TimeKind::fischer, *main, *increment}) : std::nullopt;
    }
    const auto main = parse_duration(text);
    return main ? std::optional(TimeControl{TimeKind::absolute, *main}) : std::nullopt;
}

bool has_overtime(const TimeControl& control) {
    return control.kind == TimeKind::byo_yomi || control.kind == TimeKind::canadian;
}

}  // namespace

std::optional<Seconds> parse_duration(std::string_view typed) {
    const std::string text = evened(typed);
    if (text == "0") return Seconds(0);
    if (text.find(':') != std::string::npos) return parse_clock_face(text);
    const std::string number = R"((\d{1,9}(?:[.,]\d\d?)?) ?)";
    const auto parts =
        first_match("^(?=.)(?:" + number + R"((?:h|hrs?|hours?|時間|小时|小時|시간)\.? ?)?)" +  //
                        "(?:" + number + R"((?:(?:m|mins?|minutes?|分钟|分鐘|分|분)\.? ?|(?<=h\d\d|h \d\d)$))?)" +
                        "(?:" + number + R"((?:s|secs?|seconds?|秒|초)\.?)?$)",
                    text);
    if (parts.empty()) return std::nullopt;
    const auto part = [&](std::size_t i) { return typed_number(parts[i]).value_or(0); };
    return Seconds(std::round(3600 * part(1) + 60 * part(2) + part(3)));
}

TimeControl parse_time_control(std::string_view text) {
    const std::string spelling = evened(text);
    if (spelling == "none") return {};
    const auto control = parse_parts(spelling);
    if (!control) {
        throw InputError(message(
            "a time needs its units, and looks like 30m, 1:30:00, 30m+5x30s (byo-yomi), 30m+15/5m (Canadian), 20m+10s "
            "(Fischer) or none"));
    }
    if (std::max(control->main_time, control->period) > longest_time) {
        throw InputError(message("a time may be at most 24h"));
    }
    if ((has_overtime(*control) ? control->period : control->main_time) < Seconds(1)) {
        throw InputError(message("that leaves no time for a move"));
    }
    if (has_overtime(*control) && (control->count < 1 || control->count > most_periods_or_stones)) {
        throw InputError(message("overtime has from 1 to {} periods or stones")(most_periods_or_stones));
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
