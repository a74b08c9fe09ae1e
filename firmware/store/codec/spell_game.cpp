#include "firmware/store/codec/spelling.hpp"

namespace kiroku::codec {

void spell(Archive& archive, Settings& settings) {
    Json& object = archive.node();
    if (!archive.is_reading()) {
        object = Json::object();
        for (const auto& [key, value] : settings) {
            object[key] = std::visit([](const auto& held) { return Json(held); }, value);
        }
        return;
    }
    archive.check(object.is_object(), "the settings are not an object");
    for (const auto& item : object.items()) {
        SettingValue& value = settings[item.key()] = std::string();
        if (item.value().is_boolean()) value = false;
        if (item.value().is_number()) value = item.value().is_number_integer() ? SettingValue(0) : SettingValue(0.0);
        std::visit([&](auto& held) { archive.field(item.key().c_str(), held); }, value);
    }
}

void spell(Archive& archive, edit::InsertMove& insert) {
    archive.field("number", insert.number);
    archive.field("move", insert.move);
}

void spell(Archive& archive, edit::RelocateMove& relocate) {
    archive.field("number", relocate.number);
    archive.field("to", relocate.to);
}

void spell(Archive& archive, edit::DeleteMove& erase) {
    archive.field("number", erase.number);
}

void spell(Archive& archive, edit::SwapMoves& swap) {
    archive.field("first", swap.first);
    archive.field("second", swap.second);
}

void spell(Archive& archive, edit::ToggleDead& toggle) {
    archive.field("point", toggle.point);
}

void spell(Archive& archive, edit::SetPrisoners& prisoners) {
    spell(archive, prisoners.taken);
}

void spell(Archive& archive, edit::Details& details) {
    archive.field("settings", details.settings);
    std::optional<Result> result = details.end ? details.end->result : std::nullopt;
    bool by_count = details.end == End();
    spell_result(archive, result);
    archive.sparse("by_count", by_count);
    if (result || by_count) details.end = End{result};
    archive.sparse("date", details.date);
    archive.sparse("deleted", details.deleted);
}

void spell(Archive& archive, edit::Ruling& ruling) {
    using enum edit::Ruling::Kind;
    archive.at(archive.node()["kind"])
        .word(ruling.kind, {{time, "time"},
                            {pause, "pause"},
                            {restart, "restart"},
                            {take_back, "take_back"},
                            {let_stand, "let_stand"},
                            {put_away, "put_away"},
                            {collected, "collected"}});
    archive.field("colour", ruling.colour);
    archive.field("amount", ruling.amount);
}

void spell(Archive& archive, Edit& edit) {
    spell_cases(archive, edit, Case<edit::InsertMove>{"insert"}, Case<edit::RelocateMove>{"relocate"},
                Case<edit::DeleteMove>{"delete"}, Case<edit::SwapMoves>{"swap"}, Case<edit::ToggleDead>{"toggle_dead"},
                Case<edit::SetPrisoners>{"prisoners"}, Case<edit::Details>{"details"},
                Case<edit::AcceptCount>{"accept_count"}, Case<edit::Reopen>{"reopen"},
                Case<edit::FollowBoard>{"follow_board"}, Case<edit::Ruling>{"ruling"}, Case<edit::UndoEdit>{"undo"},
                Case<edit::RedoEdit>{"redo"});
}

void spell(Archive& archive, Author& author) {
    archive.word(author, {{Author::buttons, "buttons"},
                          {Author::page, "page"},
                          {Author::program, "program"},
                          {Author::command_line, "command-line"},
                          {Author::director, "director"},
                          {Author::hall, "hall"}});
}

void spell(Archive& archive, End& end) {
    spell_result(archive, end.result);
}

void spell(Archive& archive, Verdict& verdict) {
    archive.sparse("end", verdict.end);
    archive.sparse("dead", verdict.dead);
}

void spell(Archive& archive, Replaced::Plays& plays) {
    archive.field("after", plays.after);
    archive.field("removed", plays.removed);
    archive.field("added", plays.added);
    archive.sparse("passes", plays.passes);
}

void spell(Archive& archive, Amendment& amendment) {
    Replaced& old = amendment.replaced;
    archive.field("edit", amendment.edit);
    archive.field("by", amendment.author);
    archive.sparse("last_play", amendment.last_play);
    archive.sparse("old_plays", old.plays);
    archive.sparse("old_setup", old.setup, Board(archive.size()));
    archive.sparse("old_terms", old.terms);
    archive.sparse("old_prisoners", old.extra_prisoners);
    archive.sparse("old_decided", old.decided);
    archive.sparse("old_date", old.date);
    archive.sparse("old_deleted", old.deleted);
}

void spell(Archive& archive, Game& game) {
    archive.field("deleted", game.deleted);
    archive.field("record", game.record);
    archive.on_board(game.record.setup.size());
    archive.sparse("decided", game.decided);
    archive.sparse("judged", game.judged);
    archive.sparse("given_date", game.date);
    archive.sparse("last_play", game.last_play);
    archive.sparse("history", game.history);
}

void check_whole(const Archive& archive, const Game& game) {
    const auto is_minted = [&](const Entry& entry) { return entry.id > PlayId() && entry.id <= game.last_play; };
    archive.check(std::ranges::all_of(game.record.entries, is_minted), "a play has no id of this game's");
    for (const Amendment& amendment : game.history) {
        const auto& plays = amendment.replaced.plays;
        archive.check(!plays || std::ranges::all_of(plays->removed, is_minted), "a play has no id of this game's");
    }
    archive.check(game.end().has_value() == game.record.result.has_value(), "the result and the end disagree");
}

}  // namespace kiroku::codec
