#include "ui/console/actions.hpp"

#include "ui/console/lesson_actions.hpp"

namespace kiroku::ui {
namespace {

using Actions = std::vector<Action>;

Actions answers_to_prompt(const TableView& view) {
    const Colour late = view.prompt.colour.value_or(view.turn);
    switch (view.prompt.kind) {
        case Prompt::Kind::illegal:
        case Prompt::Kind::restore: return {{say::let_it_stand, command::LetStand{}, Button::bottom_right}};
        case Prompt::Kind::cycle:
            return {{.label = say::no_result,
                     .command = command::Accept{},
                     .button = Button::bottom_right,
                     .question = say::end_without_result}};
        case Prompt::Kind::program: return {{say::ask_again, command::AskAgain{}, Button::bottom_right}};
        case Prompt::Kind::flag:
            return {{say::add_a_minute, command::AdjustClock{late, Seconds(60)}, Button::top_left},
                    {.label = say::lost_on_time,
                     .command = command::SetResult{{Result::Kind::time, opponent(late)}},
                     .button = Button::bottom_right,
                     .question = say::does_lose_on_time(title(late))}};
        case Prompt::Kind::who_won:
            return {{say::won(say::black), command::Resign{Colour::white}, Button::top_left},
                    {say::won(say::white), command::Resign{Colour::black}, Button::bottom_left}};
        default: return {};
    }
}

/// Nothing if there is nothing to take back. A game that is over is not reopened without asking.
Actions undoing(const TableView& view) {
    if (view.undoes == Undoes::nothing) return {};
    Action undo{say::undo, command::Undo{}, Button::bottom_left};
    if (view.undoes == Undoes::correction) undo.full_label = say::undo_correction;
    if (view.undoes == Undoes::end) undo.full_label = say::undo_result;
    if (view.undoes == Undoes::move && view.prompt.kind != Prompt::Kind::illegal && !view.record.entries.empty()) {
        undo.full_label = say::undo_move(static_cast<int>(view.record.entries.size()));
    }
    if (view.phase == Phase::finished) {
        undo.question = view.undoes == Undoes::correction ? say::change_finished : say::take_result_back;
    }
    return {undo};
}

Actions going_back(const TableView& view) {
    if (!view.can_go_back) return {};
    const bool has_begun = view.phase != Phase::starting;
    return {{.label = has_begun ? say::last_game : say::undo,
             .command = command::GoBack{},
             .button = has_begun ? std::nullopt : std::optional(Button::bottom_left),
             .full_label = say::back_to_last_game,
             .question = say::go_on_with_last,
             .consequence = has_begun ? say::moves_join_it : say::it_is_on_the_board}};
}

Actions for_the_clock(const TableView& view) {
    if (!view.clock) return {};
    const bool paused = view.clock->paused;
    Actions actions{{.label = paused ? say::go_on : say::pause,
                     .command = command::PauseClock{!paused},
                     .button = Button::bottom_right,
                     .full_label = paused ? say::start_clock : say::pause_clock,
                     .is_urgent = paused}};
    if (view.phase != Phase::playing) actions.clear();
    for (const auto& [label, seconds] :
         {std::pair{say::plus_minute, 60}, {say::plus_ten_seconds, 10}, {say::minus_ten_seconds, -10}}) {
        for (const Colour colour : both_colours) {
            actions.push_back({.label = label(title(colour)),
                               .command = command::AdjustClock{colour, Seconds(seconds)},
                               .is_rare = true});
        }
    }
    return actions;
}

Action taking_the_board(const TableView& view) {
    Action take{.label = say::take_board, .command = command::TakeBoard{}, .is_rare = true};
    if (view.phase == Phase::starting) return take;
    take.question = say::match_the_board;
    take.consequence = say::may_start_again;
    return take;
}

Action playing_on(const TableView& view) {
    Action action{say::play_on, command::Resume{}, Button::bottom_left};
    if (view.is_disputed) return action;
    action.question = say::who_asks;
    action.consequence = say::other_moves_first;
    for (const Colour colour : both_colours) {
        action.answers.push_back({say::asks(player_name(view.record.terms, colour)), command::Resume{colour}});
    }
    return action;
}

/// The ways to end a game early.
Actions ways_out(const TableView& view) {
    Actions actions;
    for (const Colour colour : both_colours) {
        const Phrase::Argument who = player_name(view.record.terms, colour);
        actions.push_back(
            {.label = say::resigns(who), .command = command::Resign{colour}, .question = say::does_resign(who)});
    }
    actions.push_back(
        {.label = say::new_game, .command = command::NewGame{}, .question = say::start_again, .is_rare = true});
    actions.push_back(taking_the_board(view));
    return actions;
}

Actions joined(std::initializer_list<Actions> parts) {
    Actions all;
    for (const Actions& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

Actions usual_actions(const TableView& view) {
    const bool has_flag = view.prompt.kind == Prompt::Kind::flag;
    const Action pass{say::pass, command::Pass{}, has_flag ? Button::bottom_left : Button::top_left,
                      say::pass_for(title(view.turn))};
    const Action accept{.label = say::accept,
                        .command = command::Accept{},
                        .button = Button::top_left,
                        .full_label = say::accept_count,
                        .is_urgent = true};
    const Action lots{say::draw_lots, command::Pair{}, Button::top_left, say::choose_colours};
    switch (view.phase) {
        case Phase::looking: return {};
        case Phase::starting: return joined({{lots}, going_back(view), for_the_clock(view), {taking_the_board(view)}});
        case Phase::playing:
            return joined({{pass}, undoing(view), ways_out(view), for_the_clock(view), going_back(view)});
        case Phase::marking: return joined({{accept, playing_on(view)}, ways_out(view)});
        case Phase::counting:
            return view.is_cleared ? Actions() : joined({view.count ? Actions{accept} : Actions(), ways_out(view)});
        case Phase::finished: break;
    }
    return joined({{{say::new_game, command::NewGame{}, Button::top_left}}, undoing(view)});
}

}  // namespace

std::vector<Action> actions_for(const TableView& view, Role role) {
    Actions answers = answers_to_prompt(view);
    for (Action& answer : answers) answer.is_urgent = true;
    Actions actions = view.lesson ? lesson_actions(view, *view.lesson) : joined({answers, usual_actions(view)});
    std::erase_if(actions, [&](const Action& action) { return !may_order(role, action.command, view); });
    return actions;
}

}  // namespace kiroku::ui
