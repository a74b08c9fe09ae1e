#include "firmware/json/commands.hpp"

#include <cassert>
#include <charconv>
#include <map>

#include "engine/lessons/first_lessons.hpp"

namespace kiroku {
namespace {

using namespace command;
using namespace edit;

MoveNumber move_in(const Fields& fields, const char* key = "number") {
    return MoveNumber{fields.need(&Fields::whole, key)};
}

Command insert_move(const Fields& fields) {
    const auto point = fields.need(&Fields::text, "point").empty() ? std::nullopt : fields.point("point");
    return InsertMove{move_in(fields), {fields.need(&Fields::colour, "colour"), point}};
}

Command adjust_clock(const Fields& fields) {
    return AdjustClock{fields.need(&Fields::colour, "colour"), Seconds(fields.need(&Fields::number, "seconds"))};
}

Command start_lesson(const Fields& fields) {
    const auto lesson = lesson_named(fields.need(&Fields::text, "lesson"));
    if (!lesson) throw Fields::wrong("lesson", "an id from /api/lessons");
    return StartLesson{lesson};
}

Command lesson_step(const Fields& fields) {
    const auto step = value_named(fields.need(&Fields::text, "step"), InLesson::Step::end);
    if (!step) throw Fields::wrong("step", "hint, back, again or end");
    return InLesson{*step};
}

/// The commands that have no fields.
const std::map<std::string_view, Command>& plain_commands() {
    static const std::map<std::string_view, Command> all{
        {"pass", Pass{}},         {"undo", Undo{}},      {"let-stand", LetStand{}}, {"accept", Accept{}},
        {"new-game", NewGame{}},  {"go-back", GoBack{}}, {"pair", Pair{}},          {"take-board", TakeBoard{}},
        {"ask-again", AskAgain{}}};
    return all;
}

Command command_named(const std::string& name, const Fields& fields) {
    using F = const Fields&;
    static const std::map<std::string_view, Command (*)(F)> readers{
        {"insert-move", insert_move},
        {"adjust-clock", adjust_clock},
        {"start-lesson", start_lesson},
        {"lesson", lesson_step},
        {"undo-edit", [](F /*f*/) -> Command { return UndoEdit{}; }},
        {"redo-edit", [](F /*f*/) -> Command { return RedoEdit{}; }},
        {"pause-clock", [](F /*f*/) -> Command { return PauseClock{true}; }},
        {"resume-clock", [](F /*f*/) -> Command { return PauseClock{false}; }},
        {"settings", [](F f) -> Command { return settings_from(f); }},
        {"next-game", [](F f) -> Command { return NextGame{settings_from(f)}; }},
        {"resign", [](F f) -> Command { return Resign{f.colour("colour")}; }},
        {"resume", [](F f) -> Command { return Resume{f.colour("colour")}; }},
        {"set-result", [](F f) -> Command { return SetResult{f.need(&Fields::result, "result")}; }},
        {"toggle-dead", [](F f) -> Command { return ToggleDead{f.need(&Fields::point, "point")}; }},
        {"relocate-move",
         [](F f) -> Command {
             return RelocateMove{move_in(f), f.need(&Fields::point, "point")};
         }},
        {"delete-move", [](F f) -> Command { return DeleteMove{move_in(f)}; }},
        {"swap-moves",
         [](F f) -> Command {
             return SwapMoves{move_in(f), move_in(f, "with")};
         }},
        {"set-prisoners",
         [](F f) -> Command {
             return SetPrisoners{{f.need(&Fields::whole, "B"), f.need(&Fields::whole, "W")}};
         }},
    };
    if (plain_commands().contains(name)) return plain_commands().at(name);
    const auto found = readers.find(name);
    if (found == readers.end()) throw InputError("there is no command \"" + name + '"');
    return found->second(fields);
}

}  // namespace

Settings settings_from(const Fields& fields) {
    Settings settings;
    for (const Setting& setting : all_settings()) {
        const auto take = [&](const auto& value) {
            if (value) settings[setting.key] = *value;
        };
        const char* key = setting.key.c_str();
        if (fields.has_text(key)) {
            take(fields.word(key, form_of(setting),
                             [&](const std::string& said) { return typed_value(setting, said); }));
            continue;
        }
        switch (setting.kind) {
            case Setting::Kind::flag: take(fields.flag(key)); break;
            case Setting::Kind::whole: take(fields.whole(key)); break;
            case Setting::Kind::number: take(fields.number(key)); break;
            case Setting::Kind::text: take(fields.text(key)); break;
        }
    }
    return settings;
}

std::optional<GameId> game_from(const Fields& fields) {
    return fields.word("game", "a game's id", [](const std::string& said) {
        int id = 0;
        const char* end = said.data() + said.size();
        return std::from_chars(said.data(), end, id).ptr == end && id > 0 ? std::optional(GameId{id}) : std::nullopt;
    });
}

Premise premise_from(const Fields& fields) {
    Premise premise{fields.whole("changes")};
    if (const auto id = fields.whole("play")) premise.play = {move_in(fields), PlayId{*id}};
    return premise;
}

Json json_of_action(const Command& command) {
    if (const auto* adjust = std::get_if<AdjustClock>(&command)) {
        return {{"command", "adjust-clock"}, {"colour", letter(adjust->colour)}, {"seconds", adjust->change.count()}};
    }
    if (const auto* pause = std::get_if<PauseClock>(&command)) {
        return {{"command", pause->paused ? "pause-clock" : "resume-clock"}};
    }
    if (const auto* set = std::get_if<SetResult>(&command)) {
        return {{"command", "set-result"}, {"result", notation(set->result)}};
    }
    if (const auto* resign = std::get_if<Resign>(&command); resign != nullptr && resign->loser) {
        return {{"command", "resign"}, {"colour", letter(*resign->loser)}};
    }
    if (const auto* resume = std::get_if<Resume>(&command)) {
        return resume->asker ? Json{{"command", "resume"}, {"colour", letter(*resume->asker)}}
                             : Json{{"command", "resume"}};
    }
    if (const auto* start = std::get_if<StartLesson>(&command)) {
        return {{"command", "start-lesson"}, {"lesson", start->lesson->id}};
    }
    if (const auto* asked = std::get_if<InLesson>(&command)) {
        return {{"command", "lesson"}, {"step", name(asked->step)}};
    }
    const auto plain =
        std::ranges::find(plain_commands(), command.index(), [](const auto& named) { return named.second.index(); });
    assert(plain != plain_commands().end());
    return {{"command", plain->first}};
}

CommandRequest parse_command(std::string_view text, int size) {
    const Json object = parse_object(text, "the body");
    const Fields fields(object, size);
    return {command_named(fields.need(&Fields::text, "command"), fields), fields.whole("revision"), game_from(fields),
            premise_from(fields)};
}

}  // namespace kiroku
