#include "ui/console/console.hpp"

#include <utility>

#include "ui/console/menus.hpp"
#include "ui/console/scenes.hpp"
#include "ui/console/tour.hpp"

namespace kiroku::ui {
namespace {

constexpr Seconds left_alone{120};
constexpr Seconds refusal_lasts{3};

/// Nobody reads a label and presses its button any sooner.
constexpr Seconds reaction{0.45};

bool moves_cursor(const Binding& binding) {
    const auto* way = std::get_if<Binding::Navigation>(&binding.then);
    return way != nullptr && (*way == Binding::Navigation::previous || *way == Binding::Navigation::next);
}

}  // namespace

std::optional<Command> Console::press(Button button, const ConsoleInput& input) {
    follow(input);
    Offer& offer = offers_.at(static_cast<std::size_t>(button));
    if (input.real_now - offer.used_at < reaction) return std::nullopt;
    pressed_at_ = input.now;
    refusal_ = {};
    const bool is_overtaken = input.real_now - offer.changed_at < reaction;
    const Binding binding = is_overtaken ? offer.before : offer.now;
    if (!moves_cursor(binding)) offer.used_at = input.real_now;
    if (!is_overtaken) carry_out(binding, input);
    return binding.command;
}

void Console::carry_out(const Binding& binding, const ConsoleInput& input) {
    if (const auto* way = std::get_if<Binding::Navigation>(&binding.then)) {
        go(*way, scene_at(path_.back(), input).choices);
    } else if (const auto menu = menu_at(path_.emplace_back(std::get<Visit>(binding.then)), input)) {
        const auto current = std::ranges::find_if(menu->items, &Menu::Item::is_current);
        if (current != menu->items.end()) path_.back().cursor = static_cast<int>(current - menu->items.begin());
    }
    // Whoever has just gone to a screen expects its labels.
    const PerButton<Binding> buttons = scene_at(path_.back(), input).buttons;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        offers_.at(i) = {.now = buttons.at(i), .used_at = offers_.at(i).used_at};
    }
}

void Console::go(Binding::Navigation way, int choices) {
    int& cursor = path_.back().cursor;
    switch (way) {
        case Binding::Navigation::previous: cursor = (cursor + choices - 1) % choices; break;
        case Binding::Navigation::next: cursor = (cursor + 1) % choices; break;
        case Binding::Navigation::back: path_.resize(std::max<std::size_t>(path_.size() - 1, 1)); break;
        case Binding::Navigation::home: path_.resize(1); break;
        case Binding::Navigation::stay: break;
    }
}

void Console::refuse(Phrase cause, Seconds now) {
    refusal_ = std::move(cause);
    refused_at_ = now;
}

void Console::follow(const ConsoleInput& input) {
    const std::pair progress{input.view.record.entries.size(), input.view.phase};
    const bool moved_on = std::exchange(progress_, progress) != progress;
    const bool is_left_alone = input.now - pressed_at_ > left_alone;
    // Someone who is aiming or scanning a code is not interrupted by what the camera makes of it.
    const bool is_absorbed = shows_camera() || screen() == Screen::game_code || screen() == Screen::phone_code ||
                             screen() == Screen::wifi_code;
    // The tour waits for as long as a mount takes to put up, but not once people have begun to play.
    const bool is_over = is_on_tour(screen()) ? is_in_use(input.view) && (is_left_alone || !is_absorbed)
                                              : is_left_alone || (moved_on && !is_absorbed);
    if (is_over) path_.resize(1);
    if (input.now - refused_at_ > refusal_lasts) refusal_ = {};

    const PerButton<Binding> buttons = scene_at(path_.back(), input).buttons;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        Offer& offer = offers_.at(i);
        if (buttons.at(i).label != offer.now.label) offer = {{}, offer.now, input.real_now, offer.used_at};
        offer.now = buttons.at(i);
    }
}

Page Console::page(const ConsoleInput& input) const {
    Scene scene = scene_at(path_.back(), input);
    Page page{std::move(scene.body),
              refusal_.empty() ? scene.message : Message{Message::Tone::request, say::not_now, refusal_}};
    page.language = input.view.preferences.language;
    std::ranges::transform(scene.buttons, page.labels.begin(), &Binding::label);
    return page;
}

}  // namespace kiroku::ui
