#pragma once

#include "ui/console/scene.hpp"

// What a new table leads its owner through: the buttons, the language, the buzzer, aiming and the first stone.
namespace kiroku::ui {

[[nodiscard]] constexpr bool is_on_tour(Screen screen) {
    return screen >= Screen::tour_buttons;
}

/// Whether people are using the table, and so want no tour. The first stone is still a part of it.
[[nodiscard]] bool is_in_use(const TableView& view);

/// For any step but the language, which is a menu.
[[nodiscard]] Scene tour_scene(const Visit& visit, const ConsoleInput& input);

}  // namespace kiroku::ui
