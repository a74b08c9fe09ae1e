#include "firmware/json/commands.hpp"

#include <map>

namespace kiroku {
namespace {

using namespace command;

Command insert_move(const Fields& fields) {
    const auto point = fields.need(&Fields::text, "point").empty() ? std::nullopt : fields.point("point");
    return InsertMove{fields.need(&Fields::whole, "number"), {fields.need(&Fields::colour, "colour"), point}};
}

Command adjust_clock(const Fields& fields) {
    return AdjustClock{fields.need(&Fields::colour, "colour"), Seconds(fields.need(&Fields::number, "seconds"))};
}

template <typename Plain>
Command plain(const Fields& /*fields*/) {
    return Plain{};
}

Command command_named(const std::string& name, const Fields& fields) {
    using F = const Fields&;
    static const std::map<std::string_view, Command (*)(F)> readers{
        {"pass", plain<Pass>},
        {"undo", plain<Undo>},
        {"let-stand", plain<LetStand>},
        {"accept", plain<Accept>},
        {"new-game", plain<NewGame>},
        {"pair", plain<Pair>},
        {"take-board", plain<TakeBoard>},
        {"ask-again", plain<AskAgain>},
        {"insert-move", insert_move},
        {"adjust-clock", adjust_clock},
        {"pause-clock", [](F /*f*/) -> Command { return PauseClock{true}; }},
        {"resume-clock", [](F /*f*/) -> Command { return PauseClock{false}; }},
        {"settings", [](F f) -> Command { return settings_from(f); }},
        {"resign", [](F f) -> Command { return Resign{f.colour("colour")}; }},
        {"resume", [](F f) -> Command { return Resume{f.colour("colour")}; }},
        {"set-result", [](F f) -> Command { return SetResult{f.need(&Fields::result, "result")}; }},
        {"toggle-dead", [](F f) -> Command { return ToggleDead{f.need(&Fields::point, "point")}; }},
        {"relocate-move",
         [](F f) -> Command {
             return RelocateMove{f.need(&Fields::whole, "number"), f.need(&Fields::point, "point")};
         }},
        {"delete-move", [](F f) -> Command { return DeleteMove{f.need(&Fields::whole, "number")}; }},
        {"swap-moves",
         [](F f) -> Command {
             return SwapMoves{f.need(&Fields::whole, "number"), f.need(&Fields::whole, "with")};
         }},
        {"set-prisoners",
         [](F f) -> Command {
             return SetPrisoners{{f.need(&Fields::whole, "B"), f.need(&Fields::whole, "W")}};
         }},
    };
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
        switch (setting.kind) {
            case Setting::Kind::flag: take(fields.flag(key)); break;
            case Setting::Kind::whole: take(fields.whole(key)); break;
            case Setting::Kind::number: take(fields.number(key)); break;
            case Setting::Kind::text: take(fields.text(key)); break;
        }
    }
    return settings;
}

CommandRequest parse_command(std::string_view text, int size) {
    const Json object = parse_object(text, "the body");
    const Fields fields(object, size);
    return {command_named(fields.need(&Fields::text, "command"), fields), fields.whole("revision")};
}

}  // namespace kiroku
