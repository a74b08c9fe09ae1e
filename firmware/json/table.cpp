#include "firmware/json/table.hpp"

#include "firmware/json/commands.hpp"
#include "firmware/json/lessons.hpp"
#include "ui/console/actions.hpp"
#include "ui/display/wording.hpp"

namespace kiroku {
namespace {

Json message_json(const ui::Message& message, Language language) {
    constexpr std::array tones{"calm", "advice", "request", "alarm", "result"};
    return {{"tone", tones.at(static_cast<std::size_t>(message.tone))},
            {"headline", worded(message.headline, language)},
            {"detail", worded(message.detail, language)}};
}

Json actions_json(const TableView& view, Role role, Language language) {
    Json list = Json::array();
    for (const ui::Action& action : ui::actions_for(view, role)) {
        list.push_back({{"label", worded(action.full_label.empty() ? action.label : action.full_label, language)},
                        {"command", json_of_action(action.command)},
                        {"urgent", action.is_urgent},
                        {"rare", action.is_rare}});
        if (!action.question.empty()) {
            list.back()[action.answers.empty() ? "question" : "ask"] = worded(action.question, language);
        }
        for (const auto& [label, command] : action.answers) {
            list.back()["answers"].push_back(
                {{"label", worded(label, language)}, {"command", json_of_action(command)}});
        }
        if (!action.consequence.empty()) list.back()["consequence"] = worded(action.consequence, language);
    }
    return list;
}

Json view_json(const TableView& view, GameId game, int revision, Seconds now, Viewer viewer) {
    const auto [role, language] = viewer;
    const Record& record = view.record;
    Json object{{"id", std::to_string(number_of(game))},
                {"revision", revision},
                {"phase", name(view.phase)},
                {"size", view.board.size()},
                {"moves", record.entries.size()},
                {"rows", rows(view.board)},
                {"turn", letter(view.turn)},
                {"prisoners", json_of(view.prisoners)},
                {"prompt", json_of(view.prompt, view.board)},
                {"message", message_json(ui::message_for(view, role), language)},
                {"actions", actions_json(view, role, language)},
                {"handicap_spots", json_of(view.handicap_spots)},
                {"unsure", json_of(view.unsure)},
                {"in_atari", json_of(view.hints.in_atari)},
                {"out_of_view", json_of(view.out_of_view.points)},
                {"to_check", std::ranges::count_if(record.entries, is_in_doubt)},
                {"changes", view.changes},
                {"cleared", view.is_cleared},
                {"deleted", view.is_deleted},
                {"next", json_of(view.next)}};
    object.update(json_of(record.terms));
    object.update(json_of(view.preferences));
    if (!record.entries.empty()) object["last"] = letters(record.entries.back().move);
    if (view.lesson) object["lesson"] = json_of(*view.lesson, view.hints, language);
    if (view.clock) object["clock"] = json_of(*view.clock, now);
    if (view.estimate) object["lead"] = *view.estimate;
    if (view.count) object["count"] = json_of(*view.count);
    if (record.result) object["result"] = notation(*record.result);
    if (is_won_by_capture(record)) object["won_by_capture"] = true;
    return object;
}

}  // namespace

Json json_of(const TableView& view, GameId game, int revision, Seconds now, Viewer viewer) {
    if (!is_kept_from_play(viewer.role) || view.record.result || view.record.entries.empty()) {
        return view_json(view, game, revision, now, viewer);
    }
    // Players still need their prompts, and the last position when they mark its dead stones.
    TableView shown = view;
    shown.hints = {};
    shown.estimate.reset();
    if (viewer.role == Role::guest) {
        shown.prompt = {};
        shown.count.reset();
        shown.unsure.clear();
    }
    Json object = view_json(shown, game, revision, now, viewer);
    object.erase("last");
    if (!shown.count) object.update({{"rows", rows(Board(view.board.size()))}, {"withheld", true}});
    return object;
}

Json forms_json(Language language) {
    constexpr std::array scopes{"record", "play", "table"};
    constexpr std::array types{"checkbox", "number", "number", "text"};
    Json forms;
    for (const Setting& setting : all_settings()) {
        Json field{{"name", setting.key},
                   {"label", worded(setting.label, language)},
                   {"type", types.at(static_cast<std::size_t>(setting.kind))},
                   {"example", setting.example},
                   {"lockable", setting.is_lockable}};
        // A phone's keys are quicker than a list of every komi.
        if (setting.kind != Setting::Kind::flag && setting.kind != Setting::Kind::number) {
            for (const auto& [value, text] : setting.offers) {
                field["choices"].push_back(Json::array({json_of(value), worded(text, language)}));
            }
        }
        if (setting.key == "komi") {
            for (const Rules& set : rules::all) {
                field["usual"][std::string(set.id)] = {set.even_komi, set.handicap_komi};
            }
        }
        forms[scopes.at(static_cast<std::size_t>(setting.scope))].push_back(field);
    }
    forms["outcome"] = {{{"name", "result"},
                         {"label", worded(say::result, language)},
                         {"type", "text"},
                         {"example", worded(say::result_example, language)}},
                        {{"name", "date"}, {"label", worded(say::date, language)}, {"type", "date"}}};
    return forms;
}

}  // namespace kiroku
