#pragma once

#include "engine/referee/roles.hpp"
#include "ui/display/page.hpp"

namespace kiroku::ui {

/// Something that the players can do now.
struct Action {
    struct Answer {
        Phrase label;
        Command command;
    };

    Phrase label;
    Command command;
    std::optional<Button> button;  ///< Its place on the display, unless an earlier action has taken that.
    Phrase full_label;             ///< For the page, if that has room to say more.
    Phrase question;               ///< To be asked first.
    Phrase consequence;            ///< What people should know before they answer it.
    bool is_urgent = false;
    bool is_rare = false;         ///< It is kept out of the way, in a menu.
    std::vector<Answer> answers;  ///< To the question, each in place of the command. Without any, it is yes or no.
};

/// The answers to the prompt, and then the usual ones. The display's buttons and the page both offer these.
[[nodiscard]] std::vector<Action> actions_for(const TableView& view, Role role);

}  // namespace kiroku::ui
