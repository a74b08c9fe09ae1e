#include "ui/console/menus.hpp"

#include "engine/referee/settings.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/text.hpp"

namespace kiroku::ui {
namespace {

using command::Settings;
using Navigation = Action::Navigation;

Menu::Item link(std::string label, Screen screen, std::string value = "") {
    return {{std::move(label), Visit{screen}}, std::move(value)};
}

Menu::Item deed(std::string label, Command command, Navigation then = Navigation::home, std::string value = "") {
    return {{std::move(label), then, std::move(command)}, std::move(value)};
}

Menu::Item toggle(std::string label, std::optional<bool> Settings::*field, bool is_on) {
    Settings settings;
    settings.*field = !is_on;
    return deed(std::move(label), settings, Navigation::stay, is_on ? "On" : "Off");
}

/// A list from which one value of a setting is picked.
template <typename T, typename Label>
Menu choice(std::string title, std::optional<T> Settings::*field, std::vector<T> values, const T& current,
            Label label) {
    if (std::ranges::count(values, current) == 0) values.push_back(current);
    Menu menu{std::move(title)};
    for (const T& value : values) {
        Settings settings;
        (settings.*field).emplace(value);
        menu.items.push_back(deed(std::string(label(value)), settings, Navigation::back, value == current ? "✓" : ""));
        menu.items.back().is_current = value == current;
    }
    return menu;
}

template <typename T>
std::vector<T> steps(T first, T last, T step) {
    std::vector<T> values;
    for (int i = 0; first + i * step <= last; ++i) values.push_back(first + i * step);
    return values;
}

std::string mode_label(Mode mode) {
    constexpr std::array labels{"Club", "Teaching", "Record only"};
    return labels.at(static_cast<std::size_t>(mode));
}

std::string seat_label(int seat) {
    constexpr std::array labels{"As the camera", "Turned right", "Upside down", "Turned left"};
    return labels.at(static_cast<std::size_t>(seat));
}

std::string handicap_label(int stones) {
    if (stones == 1) return "No komi";
    return stones == 0 ? "None" : counted(stones, "stone");
}

std::string clock_label(const TimeControl& control) {
    return control.kind == TimeControl::Kind::none ? "Off" : notation(control);
}

std::string opponent_label(Stone colour) {
    return colour ? "Plays " + std::string(name(*colour)) : "Off";
}

Menu main_menu(const ConsoleInput& input) {
    const Phase phase = input.view.phase;
    Menu menu{"Menu"};
    if (phase != Phase::looking && phase != Phase::starting) {
        if (phase != Phase::finished) menu.items.push_back(link("Resign", Screen::resign));
        menu.items.push_back(link("New game", Screen::new_game));
    }
    menu.items.insert(menu.items.end(),
                      {link("This game", Screen::game_settings), link("This table", Screen::table_settings),
                       link("Last games", Screen::last_games), link("Phone control", Screen::phone_code)});
    if (input.device.hotspot) menu.items.push_back(link("Join the Wi-Fi", Screen::wifi_code));
    menu.items.push_back(link("Aim the camera", Screen::aim));
    return menu;
}

Menu game_menu(const ConsoleInput& input) {
    const TableView& view = input.view;
    const Terms& terms = view.record.terms;
    const bool is_over = view.phase == Phase::finished;
    Menu menu{input.device.locked ? "This game (partly locked)" : "This game"};
    std::vector<Menu::Item>& items = menu.items;
    if (!input.device.locked) {
        items = {link("Rules", Screen::rules, std::string(terms.rules.title)),
                 link("Komi", Screen::komi, number_text(komi(terms)))};
    }
    if (is_over) return menu;
    items.push_back(link("Handicap", Screen::handicap, handicap_label(terms.handicap)));
    if (!input.device.locked) {
        items.push_back(link("Clock", Screen::clock, clock_label(terms.time)));
        items.push_back(link("Program", Screen::opponent, opponent_label(terms.opponent)));
        if (terms.opponent) items.push_back(link("Its level", Screen::level, std::to_string(terms.level)));
        items.push_back(toggle("First capture", &Settings::first_capture, terms.first_capture));
    }
    if (view.clock) items.push_back(link("Adjust the clock", Screen::adjust_clock));
    if (view.phase != Phase::looking) items.push_back(deed("Take the board as it is", command::TakeBoard{}));
    return menu;
}

Menu table_menu(const ConsoleInput& input) {
    const Preferences& preferences = input.view.preferences;
    Menu menu{"This table"};
    if (!input.device.locked) {
        menu.items = {link("Mode", Screen::mode, mode_label(preferences.mode)),
                      toggle("Score estimate", &Settings::estimate, preferences.estimate)};
    }
    menu.items.push_back(link("Seat", Screen::seat, seat_label(preferences.seat)));
    menu.items.push_back(toggle("Sound", &Settings::sound, preferences.sound));
    return menu;
}

Menu resign_menu(const TableView& view) {
    Menu menu{"Who resigns?"};
    for (const Colour colour : {view.turn, opponent(view.turn)}) {
        menu.items.push_back(deed(player_name(view.record.terms, colour) + " resigns", command::Resign{colour}));
    }
    return menu;
}

Menu adjust_menu(const ConsoleInput& input) {
    Menu menu{"Adjust the clock"};
    const PerColour<std::string> faces = clock_faces(input.view, input.now);
    for (const Colour colour : both_colours) {
        for (const auto& [label, seconds] : {std::pair{" +1 min", 60}, {" +10 s", 10}, {" −10 s", -10}}) {
            menu.items.push_back(deed(std::string(name(colour)) + label, command::AdjustClock{colour, Seconds(seconds)},
                                      Navigation::stay, faces[colour]));
        }
    }
    return menu;
}

Menu clock_menu(const Terms& terms) {
    std::vector<TimeControl> presets;
    for (const char* text : {"none", "10m", "30m", "10m+3x20s", "30m+5x30s", "30m+15/5m", "5m+10s", "20m+10s"}) {
        presets.push_back(parse_time_control(text));
    }
    return choice("Clock", &Settings::time, presets, terms.time, clock_label);
}

Menu games_menu(const DeviceStatus& device) {
    Menu menu{device.last_games.empty() ? "No games yet" : "Last games"};
    for (const PastGame& game : device.last_games) {
        const bool is_named = game.names != PerColour<std::string>();
        const std::string who = is_named ? game.names.black + " – " + game.names.white : counted(game.moves, "move");
        menu.items.push_back({{std::to_string(game.id) + " · " + who, Visit{Screen::game_code, game.id}}, game.result});
    }
    return menu;
}

}  // namespace

std::optional<Menu> menu_at(Screen screen, const ConsoleInput& input) {
    const Terms& terms = input.view.record.terms;
    const Preferences& preferences = input.view.preferences;
    switch (screen) {
        case Screen::menu: return main_menu(input);
        case Screen::resign: return resign_menu(input.view);
        case Screen::new_game:
            return Menu{"Save this game and start again?", {deed("Start a new game", command::NewGame{})}};
        case Screen::game_settings: return game_menu(input);
        case Screen::table_settings: return table_menu(input);
        case Screen::adjust_clock: return adjust_menu(input);
        case Screen::clock: return clock_menu(terms);
        case Screen::last_games: return games_menu(input.device);
        case Screen::rules:
            return choice("Rules", &Settings::rules, {rules::all.begin(), rules::all.end()}, terms.rules,
                          [](const Rules& rules) { return rules.title; });
        case Screen::komi: return choice("Komi", &Settings::komi, steps(-30.0, 30.0, 0.5), komi(terms), number_text);
        case Screen::handicap:
            return choice("Handicap", &Settings::handicap, steps(0, largest_handicap, 1), terms.handicap,
                          handicap_label);
        case Screen::opponent:
            return choice("Play a program", &Settings::opponent, {Stone(), Colour::white, Colour::black},
                          terms.opponent, opponent_label);
        case Screen::level:
            return choice("The program's level", &Settings::level, steps(1, highest_level, 1), terms.level,
                          number_text);
        case Screen::mode:
            return choice("Mode", &Settings::mode, {Mode::club, Mode::teaching, Mode::record_only}, preferences.mode,
                          mode_label);
        case Screen::seat:
            return choice("Draw the board", &Settings::seat, steps(0, 3, 1), preferences.seat, seat_label);
        default: return std::nullopt;
    }
}

}  // namespace kiroku::ui
