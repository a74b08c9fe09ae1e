#include "firmware/json/game.hpp"

#include <fmt/format.h>

#include "engine/game/changes.hpp"
#include "engine/game/history.hpp"

namespace kiroku {
namespace {

Json line_json(const Record& record, Language language) {
    Json line = steps_json(record, record.moves());
    for (std::size_t i = 0; i < record.entries.size(); ++i) {
        const Entry& entry = record.entries[i];
        line[i]["play"] = number_of(entry.id);
        if (entry.remarks != Remarks()) line[i]["comment"] = in_words(entry.remarks, language);
        if (entry.remarks.inferred) line[i]["inferred"] = true;
        if (is_in_doubt(entry)) line[i]["to_check"] = true;
    }
    return line;
}

Json variations_json(const Record& record) {
    const Moves played = record.moves();
    Json variations = Json::array();
    for (const Moves& moves : record.variations) {
        const std::size_t from = std::ranges::mismatch(moves, played).in1 - moves.begin();
        variations.push_back({{"after", from}, {"line", steps_json(record, moves, from)}});
    }
    return variations;
}

/// "Komi: 6.5 → 0.5; Round: 2".
std::string edit_text(const Amendment& amendment, const Game& game, Language language) {
    std::vector<std::string> parts;
    for (const auto& [what, from, to] : changes_in(amendment, game)) {
        const std::string was = from.empty() ? "" : worded(from, language) + " → ";
        parts.push_back(worded(what, language) + (to.empty() ? "" : ": " + was + worded(to, language)));
    }
    return fmt::to_string(fmt::join(parts, "; "));
}

Json reversal_json(const Reversible& edit, const Game& game, Language language) {
    const Replaced& old = edit.latest->replaced;
    const bool ends = !game.end() && (old.decided.value_or(Verdict()).end || old.deleted == true);
    return {{"text", edit_text(*edit.made, game, language)}, {"ends", ends}};
}

Json history_json(const Game& game, Language language) {
    constexpr std::array authors{"buttons", "page", "program", "command-line", "director", "hall"};
    const std::vector<const Amendment*> subjects = subjects_of(game.history);
    Json list = Json::array();
    for (std::size_t i = 0; i < subjects.size(); ++i) {
        const Amendment& amendment = game.history[i];
        const char* kind = std::holds_alternative<edit::UndoEdit>(amendment.edit) ? "undo" : "edit";
        if (std::holds_alternative<edit::RedoEdit>(amendment.edit)) kind = "redo";
        list.push_back({{"kind", kind},
                        {"text", edit_text(*subjects[i], game, language)},
                        {"by", authors.at(static_cast<std::size_t>(amendment.author))}});
    }
    return list;
}

}  // namespace

Json steps_json(const Record& record, const Moves& moves, std::size_t from) {
    Position position(record.terms.rules, record.setup);
    Json steps = Json::array();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        position = position.after(moves[i]);
        if (i < from) continue;
        Points gone = position.last_captures().taken;
        gone.insert(gone.end(), position.last_captures().lost.begin(), position.last_captures().lost.end());
        steps.push_back({{"colour", letter(moves[i].colour)},
                         {"point", letters(moves[i])},
                         {"captures", json_of(gone)},
                         {"prisoners", json_of(prisoners(record, position))}});
    }
    return steps;
}

Json json_of(const Game& game, Language language) {
    const Record& record = game.record;
    const Position last = replay(record);
    Json object = json_of(record.terms);
    object.update({{"setup", json_of(record.setup)},
                   {"line", line_json(record, language)},
                   {"variations", variations_json(record)},
                   {"territory", json_of(record.territory)},
                   {"prisoners", json_of(prisoners(record, last))},
                   {"countable", can_be_counted(game, last.board())},
                   {"deleted", game.deleted},
                   {"history", history_json(game, language)}});
    if (game.end() == End()) object["count"] = json_of(count_of(game, last));
    if (is_won_by_capture(record)) object["won_by_capture"] = true;
    if (record.lacks_variations) object["lacks_variations"] = true;
    const auto [done, undone] = stacks_of(game.history);
    if (!done.empty()) object["undo"] = reversal_json(done.back(), game, language);
    if (!undone.empty()) object["redo"] = reversal_json(undone.back(), game, language);
    return object;
}

}  // namespace kiroku
