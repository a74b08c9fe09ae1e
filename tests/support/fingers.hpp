#pragma once

#include "tests/support/table.hpp"
#include "ui/console/console.hpp"

namespace kiroku::test {

/// A player at a table's display, who goes only by the words on it.
class Fingers {
public:
    explicit Fingers(Table at = Table(), ui::DeviceStatus status = {})
        : table(std::move(at)), device(std::move(status)) {}

    /// Presses the button with each label, or selects the row with it. Throws if there is neither.
    Fingers& choose(std::initializer_list<std::string_view> labels);

    /// Presses a button, so long after the last look at the display.
    Fingers& press(ui::Button button, Seconds after = Seconds(0.5));

    [[nodiscard]] ui::Page page();

    Table table;
    ui::DeviceStatus device;

private:
    void choose_one(std::string_view label);
    [[nodiscard]] ui::ConsoleInput input() const { return {table.view(), device, table.now() + hesitated_}; }

    ui::Console console_;
    Seconds hesitated_{};
};

}  // namespace kiroku::test
