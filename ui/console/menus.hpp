#pragma once

#include "ui/console/scene.hpp"

namespace kiroku::ui {

struct Menu {
    struct Item {
        Binding binding;
        Phrase value;
        bool is_current = false;  ///< The choice that is in force.
    };

    Phrase title;
    std::vector<Item> items;
    std::optional<Message> message;  ///< In place of the table's.
};

/// Carries the action out, or leads to its question.
[[nodiscard]] Binding binding_for(const Action& action);

/// Nothing for a screen that is not a list.
[[nodiscard]] std::optional<Menu> menu_at(const Visit& visit, const ConsoleInput& input);

}  // namespace kiroku::ui
