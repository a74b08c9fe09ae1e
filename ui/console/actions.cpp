#include "ui/console/actions.hpp"

namespace kiroku::ui {
namespace {

using Actions = std::vector<Action>;

Actions answers_to_prompt(const TableView& view) {
    const Colour late = view.prompt.colour.value_or(view.turn);
    switch (view.prompt.kind) {
        case Prompt::Kind::illegal:
        case Prompt::Kind::restore: return {{say::let_it_stand, command::LetStand{}, Button::bottom_right}};
        case Prompt::Kind::cycle: return {{say::no_result, command::Accept{}, Button::bottom_right}};
        case Prompt::Kind::program: return {{say::ask_again, command::AskAgain{}, Button::bottom_right}};
        case Prompt::Kind::flag:
            return {
                {say::add_a_minute, command::AdjustClock{late, Seconds(60)}, Button::top_left},
                {say::lost_on_time, command::SetResult{{Result::Kind::time, opponent(late)}}, Button::bottom_right}};
        case Prompt::Kind::who_won:
            return {{say::won(say::black), command::Resign{Colour::white}, Button::top_left},
                    {say::won(say::white), command::Resign{Colour::black}, Button::bottom_left}};
        default: return {};
    }
}

Actions in_play(const TableView& view) {
    const bool has_flag = view.prompt.kind == Prompt::Kind::flag;
    Actions actions{{say::pass, command::Pass{}, has_flag ? Button::bottom_left : Button::top_left},
                    {say::undo, command::Undo{}, Button::bottom_left}};
    if (!view.clock) return actions;
    const bool paused = view.clock->paused;
    actions.push_back({paused ? say::go_on : say::pause,
                       command::PauseClock{!paused},
                       Button::bottom_right,
                       paused ? say::start_clock : say::pause_clock,
                       {},
                       paused});
    return actions;
}

/// `actions`, and the ways to end a game early.
Actions with_ways_out(Actions actions, const TableView& view) {
    for (const Colour colour : both_colours) {
        const Phrase::Argument who = player_name(view.record.terms, colour);
        actions.push_back(
            {.label = say::resigns(who), .command = command::Resign{colour}, .question = say::does_resign(who)});
    }
    actions.push_back({.label = say::new_game, .command = command::NewGame{}, .question = say::start_again});
    return actions;
}

Actions usual_actions(const TableView& view) {
    const Action accept{say::accept, command::Accept{}, Button::top_left, say::accept_count, {}, true};
    switch (view.phase) {
        case Phase::looking: return {};
        case Phase::starting: return {{say::draw_lots, command::Pair{}, Button::top_left, say::choose_colours}};
        case Phase::playing: return with_ways_out(in_play(view), view);
        case Phase::marking:
            return with_ways_out({accept, {say::play_on, command::Resume{}, Button::bottom_left}}, view);
        case Phase::counting: return with_ways_out(view.count ? Actions{accept} : Actions(), view);
        case Phase::finished: break;
    }
    return {{say::new_game, command::NewGame{}, Button::top_left}, {say::undo, command::Undo{}, Button::bottom_left}};
}

}  // namespace

std::vector<Action> actions_for(const TableView& view) {
    Actions actions = answers_to_prompt(view);
    for (Action& answer : actions) answer.is_urgent = true;
    std::ranges::move(usual_actions(view), std::back_inserter(actions));
    return actions;
}

}  // namespace kiroku::ui
