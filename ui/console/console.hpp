#pragma once

#include "ui/console/scene.hpp"

namespace kiroku::ui {

/// The display and its four buttons, as a player meets them. It keeps only the way through the menus.
class Console {
public:
    /// Gives what the press asks of the referee, if anything. A double press acts once, and one that comes just as the
    /// button's label changes does what the old label said.
    [[nodiscard]] std::optional<Command> press(Button button, const ConsoleInput& input);

    void begin_tour() { path_.push_back({Screen::tour_buttons}); }

    /// Shows for a moment why a command was not carried out.
    void refuse(Phrase cause, Seconds now);

    /// Goes back to the table when the game moves on, or when the buttons have been left alone.
    void follow(const ConsoleInput& input);

    [[nodiscard]] Page page(const ConsoleInput& input) const;
    [[nodiscard]] Screen screen() const { return path_.back().screen; }
    [[nodiscard]] bool shows_camera() const { return screen() == Screen::aim || screen() == Screen::tour_aim; }

private:
    /// What a button does, and did before its label last changed.
    struct Offer {
        Binding now;
        Binding before;
        Seconds changed_at = long_ago;
        Seconds used_at = long_ago;  ///< For anything but moving the cursor.
    };

    void carry_out(const Binding& binding, const ConsoleInput& input);
    void go(Binding::Navigation way, int choices);

    std::vector<Visit> path_{Visit()};
    PerButton<Offer> offers_;
    Seconds pressed_at_{};
    std::pair<std::size_t, Phase> progress_;
    Phrase refusal_;
    Seconds refused_at_{};
};

}  // namespace kiroku::ui
