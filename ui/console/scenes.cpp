#include "ui/console/scenes.hpp"

#include <fmt/format.h>

#include "engine/text.hpp"
#include "ui/console/actions.hpp"
#include "ui/console/menus.hpp"
#include "ui/console/tour.hpp"
#include "ui/display/aim.hpp"

namespace kiroku::ui {
namespace {

using Navigation = Binding::Navigation;
using Tone = Message::Tone;

Binding press_for(Phrase label, Command command) {
    return {std::move(label), Navigation::stay, std::move(command)};
}

bool may_set_up(const ConsoleInput& input) {
    return input.view.phase == Phase::starting && !input.view.lesson && input.device.role != Role::player;
}

/// Where the last button leads, unless an action needs it.
Binding way_on(const ConsoleInput& input, bool shows_code) {
    const TableView& view = input.view;
    const bool can_mark = view.count && !view.is_cleared && view.record.terms.rules.removes_dead_stones &&
                          may_order(input.device.role, edit::ToggleDead(), view);
    Binding dead = can_mark ? way_to(say::dead_stones, Screen::dead_stones) : Binding();
    switch (view.phase) {
        case Phase::looking: return way_to(say::aim, Screen::aim);
        case Phase::starting: return may_set_up(input) ? way_to(say::this_game, Screen::game_settings) : Binding();
        case Phase::playing: return way_to(say::resign, Screen::resign);
        case Phase::marking:
        case Phase::counting: return dead;
        case Phase::finished: break;
    }
    if (!shows_code) return input.device.address.empty() ? dead : way_back(say::code);
    return input.device.hotspot ? way_to(say::wifi, Screen::wifi_code) : way_to(say::board, Screen::final_board);
}

PerButton<Binding> buttons_at_table(const ConsoleInput& input, bool shows_code) {
    const Binding handicap{say::handicap, Visit{.screen = Screen::setting, .setting = &setting_named("handicap")}};
    PerButton<Binding> buttons{Binding(), may_set_up(input) ? handicap : Binding(), way_to(say::menu, Screen::menu),
                               way_on(input, shows_code)};
    std::vector<Action> actions = actions_for(input.view, input.device.role);
    std::ranges::reverse(actions);
    for (const Action& action : actions) {
        if (action.button) buttons.at(static_cast<std::size_t>(*action.button)) = binding_for(action);
    }
    return buttons;
}

std::string game_address(const DeviceStatus& device, GameId id) {
    return device.address.empty() ? "" : fmt::format("{}/games/{}", device.address, number_of(id));
}

Scene table_scene(const ConsoleInput& input, bool may_show_code) {
    const TableView& view = input.view;
    const DeviceStatus& device = input.device;
    const bool is_to_take_home = may_show_code && view.phase == Phase::finished && !view.is_deleted;
    const std::string code = is_to_take_home ? game_address(device, device.game) : "";
    Scene scene{TableBody{view, clock_faces(view, input.now), {}, code}, message_for(view, device.role),
                buttons_at_table(input, !code.empty())};
    if (!code.empty() && !view.is_paired) {
        scene.message.detail = device.hotspot ? say::join_then_scan : say::scan_to_take_home;
    }
    if (view.prompt.kind == Prompt::Kind::camera) scene.buttons.at(view.lesson ? 0 : 3) = way_to(say::aim, Screen::aim);
    if (!device.warning.empty() && (view.prompt.kind == Prompt::Kind::none || view.phase == Phase::finished)) {
        scene.message = {Tone::request, scene.message.headline, device.warning};
    }
    return scene;
}

/// The doubtful and the dead come first, and then the smallest: those are the ones that players change.
std::vector<Chain> chains_to_mark(const TableView& view) {
    std::vector<Chain> all = chains(view.board);
    std::ranges::stable_sort(all, {}, [&](const Chain& chain) {
        return std::pair(!contains(view.unsure, chain.stones.front()), chain.stones.size());
    });
    return all;
}

Scene dead_stones_scene(const ConsoleInput& input, int cursor) {
    const TableView& view = input.view;
    const std::vector<Chain> all = chains_to_mark(view);
    if (all.empty() || !view.count) return table_scene(input, true);
    const Points& chain = all[cursor % all.size()].stones;
    const bool is_dead = contains(view.count->dead, chain.front());
    return {TableBody{view, {}, chain},
            {Tone::advice, (is_dead ? say::is_dead : say::is_alive)(label(chain.front(), view.record)),
             in_words(view.count->result())},
            {Binding{say::previous, Navigation::previous}, Binding{say::next, Navigation::next}, way_back(say::done),
             press_for(is_dead ? say::mark_alive : say::mark_dead, edit::ToggleDead{chain.front()})},
            static_cast<int>(all.size())};
}

Scene list_scene(const Menu& menu, int cursor, const Message& otherwise) {
    ListBody list{menu.title};
    for (const Menu::Item& item : menu.items) list.rows.push_back({item.binding.label, item.value});
    if (menu.items.empty()) return {list, otherwise, {Binding(), Binding(), way_back(), Binding()}};
    const auto count = static_cast<int>(menu.items.size());
    list.selected = std::min(cursor, count - 1);
    Binding chosen = menu.items[list.selected].binding;
    chosen.label = say::select;
    return {list,
            menu.message.value_or(otherwise),
            {Binding{say::up, Navigation::previous}, Binding{say::down, Navigation::next}, way_back(), chosen},
            count};
}

Scene code_scene(const DeviceStatus& device, const CodeBody& body, const Message& message) {
    const PerButton<Binding> buttons{Binding(), Binding(), way_back(),
                                     device.hotspot ? way_to(say::wifi, Screen::wifi_code) : Binding()};
    if (!device.address.empty()) return {body, message, buttons};
    return {NoteBody(), {Tone::request, say::no_network, say::phones_cannot_reach}, buttons};
}

/// Wrapping would add hyphens, which could be taken for part of a key.
std::string in_short_lines(const std::string& text) {
    constexpr std::size_t length = 8;
    std::string lines;
    for (std::size_t at = 0; at < text.size(); at += length) lines += text.substr(at, length) + '\n';
    return lines;
}

/// In the form that phones' cameras offer to join.
std::string wifi_code(const WifiNetwork& network) {
    const auto escaped = [](std::string_view text) {
        std::string result;
        for (const char c : text) {
            if (std::string_view(R"(\;,:")").find(c) != std::string_view::npos) result += '\\';
            result += c;
        }
        return result;
    };
    return fmt::format("WIFI:T:WPA;S:{};P:{};;", escaped(network.name), escaped(network.password));
}

}  // namespace

Scene scene_at(const Visit& visit, const ConsoleInput& input) {
    const DeviceStatus& device = input.device;
    if (const auto menu = menu_at(visit, input)) {
        return list_scene(*menu, visit.cursor, message_for(input.view, device.role));
    }
    if (is_on_tour(visit.screen)) return tour_scene(visit, input);
    const PerButton<Binding> only_back{Binding(), Binding(), way_back(), Binding()};
    switch (visit.screen) {
        case Screen::dead_stones: return dead_stones_scene(input, visit.cursor);
        case Screen::aim: return {device.viewfinder, judge_aim(device.viewfinder).message, only_back};
        case Screen::game_code:
            return code_scene(device, {game_address(device, visit.game), say::game_number(number_of(visit.game))},
                              {Tone::result, say::scan_for_record, verbatim(game_address(device, visit.game))});
        case Screen::phone_code:
            return code_scene(
                device,
                {device.address + "/#key=" + percent_encoded(device.key), say::key_is(in_short_lines(device.key))},
                {Tone::advice, say::scan_to_control,
                 verbatim(device.address + (device.local_address.empty() ? "" : " · " + device.local_address))});
        case Screen::wifi_code: {
            const WifiNetwork network = device.hotspot.value_or(WifiNetwork());
            return {
                CodeBody{wifi_code(network), say::name_and_password(network.name, in_short_lines(network.password))},
                {Tone::advice, say::scan_to_join, say::stay_connected},
                only_back};
        }
        default: return table_scene(input, visit.screen == Screen::table);
    }
}

}  // namespace kiroku::ui
