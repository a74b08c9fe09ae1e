#include "ui/console/menus.hpp"

#include <fmt/format.h>

#include "engine/lessons/first_lessons.hpp"
#include "engine/settings/settings.hpp"
#include "ui/console/actions.hpp"
#include "ui/console/lesson_actions.hpp"
#include "ui/console/tour.hpp"

namespace kiroku::ui {
namespace {

using Navigation = Binding::Navigation;

Menu::Item link(Phrase label, Screen screen) {
    return {way_to(std::move(label), screen)};
}

Menu::Item deed(Phrase label, Command command, Navigation then = Navigation::home, Phrase value = {}) {
    return {{std::move(label), then, std::move(command)}, std::move(value)};
}

Choices choices_in(const TableView& view) {
    return {view.open_terms(), view.preferences};
}

/// What a setting offers, and its present value if that is none of those.
std::vector<Setting::Offer> offers_with(const Setting& setting, const SettingValue& value) {
    std::vector<Setting::Offer> offers = setting.offers;
    if (std::ranges::count(offers, value, &Setting::Offer::value) == 0) {
        offers.push_back({value, std::visit([](const auto& held) { return MessageId{"{}"}(held); }, value)});
    }
    return offers;
}

Menu setting_menu(const Setting& setting, const TableView& view) {
    const SettingValue current = setting.get(choices_in(view));
    Menu menu{setting.label};
    for (const auto& [value, text] : offers_with(setting, current)) {
        menu.items.push_back(
            deed(text, Settings{{setting.key, value}}, Navigation::back, verbatim(value == current ? "✓" : "")));
        menu.items.back().is_current = value == current;
    }
    return menu;
}

Menu first_language_menu(const TableView& view) {
    Menu menu = setting_menu(setting_named("language"), view);
    for (Menu::Item& item : menu.items) item.binding.then = Visit{Screen::tour_buzzer};
    menu.message = {Message::Tone::advice, say::choose_language};
    return menu;
}

void add_settings(Menu& menu, Setting::Scope scope, const ConsoleInput& input) {
    for (const Setting& setting : all_settings()) {
        if (setting.scope != scope || !setting.is_on_display || (setting.is_lockable && input.device.locked)) continue;
        if (input.device.role == Role::player && !is_for_comfort(setting)) continue;
        if (setting.key == "captures" && !input.view.open_terms().first_capture) continue;
        if (setting.key == "level" && !input.view.open_terms().opponent) continue;
        const SettingValue value = setting.get(choices_in(input.view));
        const auto offers = offers_with(setting, value);
        const Phrase shown = std::ranges::find(offers, value, &Setting::Offer::value)->label;
        if (const bool* is_on = std::get_if<bool>(&value)) {
            menu.items.push_back(deed(setting.label, Settings{{setting.key, !*is_on}}, Navigation::stay, shown));
        } else {
            menu.items.push_back({{setting.label, Visit{.screen = Screen::setting, .setting = &setting}}, shown});
        }
    }
}

/// The actions that are commands of one type.
template <typename Wanted>
std::vector<Action> actions_of(const ConsoleInput& input) {
    std::vector<Action> actions = actions_for(input.view, input.device.role);
    std::erase_if(actions, [](const Action& action) { return !std::holds_alternative<Wanted>(action.command); });
    return actions;
}

template <typename Wanted>
void add_actions(Menu& menu, const ConsoleInput& input) {
    for (const Action& action : actions_of<Wanted>(input)) {
        if (!action.button) menu.items.push_back({binding_for(action)});
    }
}

Menu main_menu(const ConsoleInput& input) {
    const TableView& view = input.view;
    Menu menu{say::menu};
    if (view.phase != Phase::finished && !actions_of<command::Resign>(input).empty()) {
        menu.items.push_back(link(say::resign, Screen::resign));
    }
    add_actions<command::NewGame>(menu, input);
    add_actions<command::GoBack>(menu, input);
    add_actions<command::InLesson>(menu, input);
    if (input.device.role != Role::player && !view.lesson) {
        menu.items.push_back(link(view.is_cleared ? say::next_game : say::this_game, Screen::game_settings));
    }
    menu.items.insert(menu.items.end(),
                      {link(say::this_table, Screen::table_settings), link(say::last_games, Screen::last_games),
                       link(say::phone_control, Screen::phone_code)});
    if (input.device.hotspot) menu.items.push_back(link(say::join_wifi, Screen::wifi_code));
    menu.items.push_back(link(say::aim_camera, Screen::aim));
    if (input.device.role != Role::player) menu.items.push_back(link(say::lessons, Screen::lessons));
    if (!is_in_use(view)) menu.items.push_back(link(say::test_table, Screen::tour_buttons));
    return menu;
}

Menu game_menu(const ConsoleInput& input) {
    const TableView& view = input.view;
    Menu menu{input.device.locked ? say::this_game_locked : say::this_game};
    if (view.is_cleared) menu.title = say::next_game;
    add_settings(menu, Setting::Scope::record, input);
    if (view.phase != Phase::finished || view.is_cleared) add_settings(menu, Setting::Scope::play, input);
    if (!actions_of<command::AdjustClock>(input).empty()) {
        menu.items.push_back(link(say::adjust_clock, Screen::adjust_clock));
    }
    add_actions<command::TakeBoard>(menu, input);
    return menu;
}

Menu table_menu(const ConsoleInput& input) {
    Menu menu{say::this_table};
    add_settings(menu, Setting::Scope::table, input);
    return menu;
}

/// The player to move comes first.
Menu resign_menu(const ConsoleInput& input) {
    Menu menu{say::who_resigns};
    for (const Action& action : actions_of<command::Resign>(input)) {
        menu.items.push_back(deed(action.label, action.command));
    }
    if (input.view.turn == Colour::white) std::ranges::reverse(menu.items);
    return menu;
}

Menu adjust_menu(const ConsoleInput& input) {
    Menu menu{say::adjust_clock};
    const PerColour<std::string> faces = clock_faces(input.view, input.now);
    for (const Action& action : actions_of<command::AdjustClock>(input)) {
        const Colour colour = std::get<command::AdjustClock>(action.command).colour;
        if (action.is_rare) {
            menu.items.push_back(deed(action.label, action.command, Navigation::stay, verbatim(faces[colour])));
        }
    }
    return menu;
}

Menu question_menu(const Action& action) {
    const Phrase& label = action.full_label.empty() ? action.label : action.full_label;
    Menu menu{action.question};
    for (const Action::Answer& answer : action.answers) menu.items.push_back(deed(answer.label, answer.command));
    if (menu.items.empty()) menu.items.push_back(deed(label, action.command));
    if (!action.consequence.empty()) menu.message = {Message::Tone::advice, label, action.consequence};
    return menu;
}

Menu lessons_menu(const TableView& view) {
    Menu menu{say::lessons};
    for (const auto& lesson : first_lessons()) {
        menu.items.push_back({.binding = binding_for(starting(lesson, view)),
                              .is_current = view.lesson && view.lesson->id == lesson->id});
    }
    return menu;
}

Menu games_menu(const DeviceStatus& device) {
    Menu menu{device.last_games.empty() ? say::no_games_yet : say::last_games};
    for (const PastGame& game : device.last_games) {
        const bool is_named = game.names != PerColour<std::string>();
        const Phrase who = is_named ? say::named_game(number_of(game.id), game.names.black, game.names.white)
                                    : say::unnamed_game(game.moves, number_of(game.id));
        menu.items.push_back({{who, Visit{.screen = Screen::game_code, .game = game.id}}, verbatim(game.result)});
    }
    return menu;
}

}  // namespace

Binding binding_for(const Action& action) {
    if (action.question.empty()) return {action.label, Navigation::home, action.command};
    return {action.label, Visit{.screen = Screen::question, .action = action}};
}

std::optional<Menu> menu_at(const Visit& visit, const ConsoleInput& input) {
    switch (visit.screen) {
        case Screen::menu: return main_menu(input);
        case Screen::resign: return resign_menu(input);
        case Screen::question: return question_menu(visit.action.value_or(Action()));
        case Screen::game_settings: return game_menu(input);
        case Screen::table_settings: return table_menu(input);
        case Screen::adjust_clock: return adjust_menu(input);
        case Screen::setting: return setting_menu(*visit.setting, input.view);
        case Screen::lessons: return lessons_menu(input.view);
        case Screen::last_games: return games_menu(input.device);
        case Screen::tour_language: return first_language_menu(input.view);
        default: return std::nullopt;
    }
}

}  // namespace kiroku::ui
