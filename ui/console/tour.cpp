#include "ui/console/tour.hpp"

#include <bitset>

#include "ui/display/aim.hpp"

namespace kiroku::ui {
namespace {

using Navigation = Binding::Navigation;
using Tone = Message::Tone;

/// The cursor has a bit for each button that has been pressed. One of those leads on, in case another is dead.
Scene button_test(std::bitset<4> pressed) {
    Scene scene{NoteBody(), {Tone::advice, say::press_each_button, pressed.any() ? say::one_is_dead : say::none_works}};
    for (std::size_t i = 0; i < pressed.size(); ++i) {
        const std::bitset<4> then = std::bitset(pressed).set(i);
        const Visit next =
            then.all() ? Visit{Screen::tour_language} : Visit{Screen::tour_buttons, static_cast<int>(then.to_ulong())};
        scene.buttons.at(i) = pressed[i] ? way_to(say::ok, Screen::tour_dead_button) : Binding{say::press, next};
    }
    return scene;
}

/// Either side's two buttons do the same.
Scene advice_scene(Phrase trouble, Phrase remedy, Screen next) {
    const Binding back = way_back();
    const Binding on = way_to(say::carry_on, next);
    return {NoteBody{std::move(remedy)}, {Tone::request, std::move(trouble)}, {back, back, on, on}};
}

Scene first_stone(const ConsoleInput& input) {
    const TableView& view = input.view;
    Message message{Tone::advice, say::play_first_stone, say::nothing_to_press};
    if (!view.record.entries.empty() && !view.is_cleared) {
        message = {Tone::result, say::stone_is_recorded, say::play_on_or_lift};
    }
    if (view.phase == Phase::looking || view.prompt.kind != Prompt::Kind::none) message = message_for(view);
    if (!input.device.warning.empty()) message = {Tone::request, message.headline, input.device.warning};
    return {TableBody{view, clock_faces(view, input.now)},
            message,
            {Binding(), Binding(), way_back(), Binding{say::done, Navigation::home}}};
}

}  // namespace

bool is_in_use(const TableView& view) {
    return view.lesson || (!view.is_cleared && (view.record.entries.size() > 1 || view.phase > Phase::playing));
}

Scene tour_scene(const Visit& visit, const ConsoleInput& input) {
    const Binding back = way_back();
    const Viewfinder& viewfinder = input.device.viewfinder;
    switch (visit.screen) {
        case Screen::tour_buttons: return button_test(visit.cursor);
        case Screen::tour_dead_button:
            return advice_scene(say::dead_button, say::reseat_display, Screen::tour_language);
        case Screen::tour_buzzer:
            return {NoteBody(),
                    {Tone::advice, say::heard_tune},
                    {Binding{say::once_more}, way_to(say::no, Screen::tour_silent_buzzer), back,
                     way_to(say::yes, Screen::tour_aim)}};
        case Screen::tour_silent_buzzer: return advice_scene(say::no_sound, say::check_buzzer, Screen::tour_aim);
        case Screen::tour_aim:
            return {viewfinder,
                    judge_aim(viewfinder).message,
                    {Binding(), Binding(), back, way_to(say::carry_on, Screen::tour_stone)}};
        default: return first_stone(input);
    }
}

}  // namespace kiroku::ui
