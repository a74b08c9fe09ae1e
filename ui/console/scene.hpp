#pragma once

#include "ui/console/actions.hpp"

namespace kiroku::ui {

struct PastGame {
    GameId id{};
    PerColour<std::string> names;
    int moves = 0;
    std::string result;
};

struct WifiNetwork {
    std::string name;
    std::string password;
};

/// What the display tells of, besides the game.
struct DeviceStatus {
    std::string address;  ///< Of the page, such as "http://10.42.0.1:8019". Empty with no network.
    std::string key;
    std::optional<WifiNetwork> hotspot;
    std::vector<PastGame> last_games;
    Phrase warning;            ///< That games are not being saved, and why.
    bool locked = false;       ///< Whether the organiser has locked the club's settings.
    Role role = Role::member;  ///< Of whoever presses the buttons.
    Viewfinder viewfinder;
    GameId game{1};             ///< The one on the table.
    std::string local_address;  ///< The page's by name, such as "kiroku-x7k2.local:8019", if it has one.
};

struct ConsoleInput {
    const TableView& view;
    const DeviceStatus& device;
    Seconds now;             ///< The table's time, which stands still while a picture is searched for the board.
    Seconds real_now = now;  ///< Presses are timed by this.
};

/// The screens that the buttons lead to.
enum class Screen {
    table,
    final_board,  ///< The table at the end of a game, without the QR code over it.
    dead_stones,
    menu,
    resign,
    question,
    game_settings,
    table_settings,
    setting,
    adjust_clock,
    lessons,
    last_games,
    game_code,
    phone_code,
    wifi_code,
    aim,
    tour_buttons,  ///< The tour's screens come last.
    tour_dead_button,
    tour_language,
    tour_buzzer,
    tour_silent_buzzer,
    tour_aim,
    tour_stone,
};

struct Visit {
    Screen screen = Screen::table;
    int cursor = 0;  ///< The selected row or chain.
    const Setting* setting = nullptr;
    GameId game{};                 ///< Whose code is shown.
    std::optional<Action> action;  ///< Whose question is asked.
};

/// What a button or a row of a menu does.
struct Binding {
    enum class Navigation { stay, previous, next, back, home };

    Phrase label;
    std::variant<Navigation, Visit> then = Navigation::stay;
    std::optional<Command> command;
};

[[nodiscard]] inline Binding way_to(Phrase label, Screen screen) {
    return {std::move(label), Visit{screen}};
}

[[nodiscard]] inline Binding way_back(Phrase label = say::back) {
    return {std::move(label), Binding::Navigation::back};
}

/// A screen with its buttons.
struct Scene {
    decltype(Page::body) body;
    Message message;
    PerButton<Binding> buttons;
    int choices = 1;  ///< How many places the cursor has.
};

}  // namespace kiroku::ui
