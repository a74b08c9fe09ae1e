#include "tests/support/fingers.hpp"

namespace kiroku::test {

ui::Page Fingers::page() {
    console_.follow(input());
    return console_.page(input());
}

Fingers& Fingers::choose(std::initializer_list<std::string_view> labels) {
    for (const std::string_view label : labels) choose_one(label);
    return *this;
}

void Fingers::choose_one(std::string_view label) {
    constexpr int longest_list = 200;
    for (int row = 0; row < longest_list; ++row) {
        const ui::Page shown = page();
        if (const auto* found = std::ranges::find(shown.labels, label, english); found != shown.labels.end()) {
            return void(press(static_cast<ui::Button>(found - shown.labels.begin())));
        }
        const auto* list = std::get_if<ui::ListBody>(&shown.body);
        if (list == nullptr || list->rows.empty()) break;
        if (english(list->rows.at(list->selected).label) == label) return void(press(ui::Button::bottom_right));
        press(ui::Button::bottom_left);
    }
    throw std::runtime_error("the display does not offer " + std::string(label));
}

Fingers& Fingers::press(ui::Button button, Seconds after) {
    hesitated_ += after;
    const auto command = console_.press(button, input());
    try {
        if (command) table.press(*command, 0);
    } catch (const InputError& refusal) {
        console_.refuse(refusal.reason(), input().now);
    }
    return *this;
}

}  // namespace kiroku::test
