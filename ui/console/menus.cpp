#include "ui/console/menus.hpp"

#include "engine/referee/settings.hpp"
#include "engine/rules/handicap.hpp"
#include "engine/text.hpp"

namespace kiroku::ui {
namespace {

using command::Settings;
using Navigation = Action::Navigation;

Menu::Item link(Phrase label, Screen screen, Phrase value = {}) {
    return {{std::move(label), Visit{screen}}, std::move(value)};
}

Menu::Item deed(Phrase label, Command command, Navigation then = Navigation::home, Phrase value = {}) {
    return {{std::move(label), then, std::move(command)}, std::move(value)};
}

Menu::Item toggle(Phrase label, std::optional<bool> Settings::*field, bool is_on) {
    Settings settings;
    settings.*field = !is_on;
    return deed(std::move(label), settings, Navigation::stay, is_on ? say::on : say::off);
}

/// A list from which one value of a setting is picked.
template <typename T, typename Label>
Menu choice(Phrase title, std::optional<T> Settings::*field, std::vector<T> values, const T& current, Label label) {
    if (std::ranges::count(values, current) == 0) values.push_back(current);
    Menu menu{std::move(title)};
    for (const T& value : values) {
        Settings settings;
        (settings.*field).emplace(value);
        menu.items.push_back(deed(label(value), settings, Navigation::back, verbatim(value == current ? "✓" : "")));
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

Phrase mode_label(Mode mode) {
    constexpr std::array labels{say::club, say::teaching, say::record_only};
    return labels.at(static_cast<std::size_t>(mode));
}

Phrase seat_label(int seat) {
    constexpr std::array labels{say::as_camera, say::turned_right, say::upside_down, say::turned_left};
    return labels.at(static_cast<std::size_t>(seat));
}

Phrase handicap_label(int stones) {
    if (stones == 1) return say::no_komi;
    return stones == 0 ? say::no_handicap : say::stones(stones);
}

Phrase clock_label(const TimeControl& control) {
    return control.kind == TimeControl::Kind::none ? say::off : verbatim(notation(control));
}

Phrase number_label(double number) {
    return verbatim(number_text(number));
}

Phrase opponent_label(Stone colour) {
    return colour ? say::plays(title(*colour)) : say::off;
}

Menu main_menu(const ConsoleInput& input) {
    const Phase phase = input.view.phase;
    Menu menu{say::menu};
    if (phase != Phase::looking && phase != Phase::starting) {
        if (phase != Phase::finished) menu.items.push_back(link(say::resign, Screen::resign));
        menu.items.push_back(link(say::new_game, Screen::new_game));
    }
    menu.items.insert(menu.items.end(),
                      {link(say::this_game, Screen::game_settings), link(say::this_table, Screen::table_settings),
                       link(say::last_games, Screen::last_games), link(say::phone_control, Screen::phone_code)});
    if (input.device.hotspot) menu.items.push_back(link(say::join_wifi, Screen::wifi_code));
    menu.items.push_back(link(say::aim_camera, Screen::aim));
    return menu;
}

Menu game_menu(const ConsoleInput& input) {
    const TableView& view = input.view;
    const Terms& terms = view.record.terms;
    const bool is_over = view.phase == Phase::finished;
    Menu menu{input.device.locked ? say::this_game_locked : say::this_game};
    std::vector<Menu::Item>& items = menu.items;
    if (!input.device.locked) {
        items = {link(say::rules, Screen::rules, terms.rules.title),
                 link(say::komi, Screen::komi, number_label(komi(terms)))};
    }
    if (is_over) return menu;
    items.push_back(link(say::handicap, Screen::handicap, handicap_label(terms.handicap)));
    if (!input.device.locked) {
        items.push_back(link(say::clock, Screen::clock, clock_label(terms.time)));
        items.push_back(link(say::program, Screen::opponent, opponent_label(terms.opponent)));
        if (terms.opponent) items.push_back(link(say::level, Screen::level, verbatim(terms.level)));
        items.push_back(toggle(say::first_capture, &Settings::first_capture, terms.first_capture));
    }
    if (view.clock) items.push_back(link(say::adjust_clock, Screen::adjust_clock));
    if (view.phase != Phase::looking) items.push_back(deed(say::take_board, command::TakeBoard{}));
    return menu;
}

Menu table_menu(const ConsoleInput& input) {
    const Preferences& preferences = input.view.preferences;
    Menu menu{say::this_table};
    if (!input.device.locked) {
        menu.items = {link(say::mode, Screen::mode, mode_label(preferences.mode)),
                      toggle(say::estimate, &Settings::estimate, preferences.estimate)};
    }
    menu.items.push_back(link(say::seat, Screen::seat, seat_label(preferences.seat)));
    menu.items.push_back(toggle(say::sound, &Settings::sound, preferences.sound));
    return menu;
}

Menu resign_menu(const TableView& view) {
    Menu menu{say::who_resigns};
    for (const Colour colour : {view.turn, opponent(view.turn)}) {
        menu.items.push_back(deed(say::resigns(player_name(view.record.terms, colour)), command::Resign{colour}));
    }
    return menu;
}

Menu adjust_menu(const ConsoleInput& input) {
    Menu menu{say::adjust_clock};
    const PerColour<std::string> faces = clock_faces(input.view, input.now);
    for (const Colour colour : both_colours) {
        for (const auto& [label, seconds] :
             {std::pair{say::plus_minute, 60}, {say::plus_ten_seconds, 10}, {say::minus_ten_seconds, -10}}) {
            menu.items.push_back(deed(label(title(colour)), command::AdjustClock{colour, Seconds(seconds)},
                                      Navigation::stay, verbatim(faces[colour])));
        }
    }
    return menu;
}

Menu clock_menu(const Terms& terms) {
    std::vector<TimeControl> presets;
    for (const char* text : {"none", "10m", "30m", "10m+3x20s", "30m+5x30s", "30m+15/5m", "5m+10s", "20m+10s"}) {
        presets.push_back(parse_time_control(text));
    }
    return choice(say::clock, &Settings::time, presets, terms.time, clock_label);
}

Menu games_menu(const DeviceStatus& device) {
    Menu menu{device.last_games.empty() ? say::no_games_yet : say::last_games};
    for (const PastGame& game : device.last_games) {
        const bool is_named = game.names != PerColour<std::string>();
        const Phrase who = is_named ? say::named_game(game.id, game.names.black, game.names.white)
                                    : say::unnamed_game(game.moves, game.id);
        menu.items.push_back({{who, Visit{Screen::game_code, game.id}}, verbatim(game.result)});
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
        case Screen::new_game: return Menu{say::start_again, {deed(say::start_new_game, command::NewGame{})}};
        case Screen::game_settings: return game_menu(input);
        case Screen::table_settings: return table_menu(input);
        case Screen::adjust_clock: return adjust_menu(input);
        case Screen::clock: return clock_menu(terms);
        case Screen::last_games: return games_menu(input.device);
        case Screen::rules:
            return choice(say::rules, &Settings::rules, {rules::all.begin(), rules::all.end()}, terms.rules,
                          [](const Rules& rules) { return rules.title; });
        case Screen::komi:
            return choice(say::komi, &Settings::komi, steps(-30.0, 30.0, 0.5), komi(terms), number_label);
        case Screen::handicap:
            return choice(say::handicap, &Settings::handicap, steps(0, largest_handicap, 1), terms.handicap,
                          handicap_label);
        case Screen::opponent:
            return choice(say::program, &Settings::opponent, {Stone(), Colour::white, Colour::black}, terms.opponent,
                          opponent_label);
        case Screen::level:
            return choice(say::level, &Settings::level, steps(1, highest_level, 1), terms.level, number_label);
        case Screen::mode:
            return choice(say::mode, &Settings::mode, {Mode::club, Mode::teaching, Mode::record_only}, preferences.mode,
                          mode_label);
        case Screen::seat: return choice(say::seat, &Settings::seat, steps(0, 3, 1), preferences.seat, seat_label);
        default: return std::nullopt;
    }
}

}  // namespace kiroku::ui
