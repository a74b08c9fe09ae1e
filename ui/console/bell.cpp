#include "ui/console/bell.hpp"

#include <utility>

namespace kiroku::ui {
namespace {

constexpr Note click{3400, Seconds(0.02)};
constexpr Note blip{2600, Seconds(0.05)};
constexpr Note high{2600, Seconds(0.12)};
constexpr Note low{1700, Seconds(0.18)};
constexpr Note rest{0, Seconds(0.08)};
constexpr Note toll{1700, Seconds(0.8)};

}  // namespace

Tune test_tune() {
    return {low, rest, low, rest, high};
}

Tune Bell::listen(const TableView& view, Seconds now) {
    const Tune prompted = for_prompt(view);
    const Tune timed = for_clock(view, now);
    Tune ticked = for_move(view);
    if (!view.preferences.sound || (prompted.empty() && timed.empty())) return ticked;
    return prompted.empty() ? timed : prompted;
}

Tune Bell::for_move(const TableView& view) {
    const std::size_t moves = view.record.entries.size();
    return std::exchange(moves_, moves).value_or(moves) < moves && view.preferences.tick ? Tune{click} : Tune();
}

Tune Bell::for_prompt(const TableView& view) {
    using Kind = Prompt::Kind;
    const Kind kind = view.sound || view.prompt.kind == Kind::flag ? view.prompt.kind : Kind::none;
    if (std::exchange(sounded_, kind) == kind || kind == Kind::none) return {};
    if (kind == Kind::flag) return {toll};
    return kind == Kind::remove ? Tune{high} : Tune{high, rest, low};
}

/// Two notes as overtime begins or a period is lost; one with a minute and with ten seconds to go, then a countdown.
Tune Bell::for_clock(const TableView& view, Seconds now) {
    const auto running = view.clock ? view.clock->running : std::nullopt;
    const TimeLeft left = view.clock && running ? view.clock->read(*running, now) : TimeLeft();
    const TimeLeft before = std::exchange(heard_, left);
    if (std::exchange(running_, running) != running || !running) return {};
    if (left.count != before.count) return {low, rest, low};
    const auto passed = [&](int seconds) { return before.time > Seconds(seconds) && left.time <= Seconds(seconds); };
    if (passed(10) || (passed(60) && left.count == 0)) return {high};
    return std::ranges::any_of(std::array{5, 4, 3, 2, 1}, passed) ? Tune{blip} : Tune();
}

}  // namespace kiroku::ui
