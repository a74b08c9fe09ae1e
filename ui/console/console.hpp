#pragma once

#include "ui/console/scene.hpp"

namespace kiroku::ui {

/// The display and its four buttons, as a player meets them. It keeps only the way through the menus.
class Console {
public:
    /// Gives what the press asks of the referee, if anything.
    [[nodiscard]] std::optional<Command> press(Button button, const ConsoleInput& input);

    /// Shows for a moment why a command was not carried out.
    void refuse(Phrase cause, Seconds now);

    /// Goes back to the table when the game moves on, or when the buttons have been left alone.
    void follow(const ConsoleInput& input);

    [[nodiscard]] Page page(const ConsoleInput& input) const;
    [[nodiscard]] Screen screen() const { return path_.back().screen; }

private:
    void go(Binding::Navigation way, int choices);

    std::vector<Visit> path_{Visit()};
    Seconds pressed_at_{};
    std::pair<std::size_t, Phase> progress_;
    Phrase refusal_;
    Seconds refused_at_{};
};

}  // namespace kiroku::ui
