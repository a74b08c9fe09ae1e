#include "firmware/json/commands.hpp"

#include <map>

#include "engine/input_error.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {
namespace {

using namespace command;

/// A command's fields, each refused by name if it has the wrong form.
class Fields {
public:
    Fields(const Json& object, int size) : object_(object), size_(size) {}

    [[nodiscard]] std::optional<std::string> text(const char* key) const {
        return get<std::string>(key, &Json::is_string, "text");
    }
    [[nodiscard]] std::optional<double> number(const char* key) const {
        return get<double>(key, &Json::is_number, "a number");
    }
    [[nodiscard]] std::optional<bool> flag(const char* key) const {
        return get<bool>(key, &Json::is_boolean, "true or false");
    }

    [[nodiscard]] std::optional<int> whole(const char* key) const {
        const auto value = get<double>(key, &Json::is_number_integer, "a whole number");
        if (value && std::abs(*value) > 2e9) throw wrong(key, "a smaller number");
        return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
    }

    [[nodiscard]] std::optional<Colour> colour(const char* key) const {
        return word(key, "B or W", [](const std::string& said) { return among(both_colours, said, letter); });
    }

    [[nodiscard]] std::optional<Point> point(const char* key) const {
        return word(key, "a point on the board, such as dd or D4",
                    [&](const std::string& said) { return parse_point(said, size_); });
    }

    [[nodiscard]] std::optional<Rules> rules() const { return word("rules", "a known rule set", rules::named); }
    [[nodiscard]] std::optional<Mode> mode() const { return word("mode", "club, teaching or record-only", mode_named); }

    /// The same as calling `read`, for a field that must be there.
    template <typename T>
    [[nodiscard]] T need(std::optional<T> (Fields::*read)(const char*) const, const char* key) const {
        if (const auto value = (this->*read)(key)) return *value;
        throw InputError('"' + std::string(key) + "\" is missing");
    }

private:
    static InputError wrong(const char* key, const char* form) {
        return InputError{'"' + std::string(key) + "\" must be " + form};
    }

    template <typename Items, typename Name>
    static std::optional<typename Items::value_type> among(const Items& items, std::string_view said, Name name_of) {
        const auto found = std::ranges::find(items, said, name_of);
        return found != items.end() ? std::optional(*found) : std::nullopt;
    }

    template <typename T>
    [[nodiscard]] std::optional<T> get(const char* key, bool (Json::*is_right)() const noexcept,
                                       const char* form) const {
        const auto found = object_.find(key);
        if (found == object_.end()) return std::nullopt;
        if (!((*found).*is_right)()) throw wrong(key, form);
        return found->template get<T>();
    }

    template <typename Parse>
    [[nodiscard]] std::invoke_result_t<Parse, std::string> word(const char* key, const char* form, Parse parse) const {
        const auto said = text(key);
        if (!said) return std::nullopt;
        if (auto value = parse(*said)) return value;
        throw wrong(key, form);
    }

    const Json& object_;
    int size_;
};

Command settings(const Fields& fields) {
    return Settings{.rules = fields.rules(),
                    .komi = fields.number("komi"),
                    .handicap = fields.whole("handicap"),
                    .names = {fields.text("black"), fields.text("white")},
                    .ranks = {fields.text("black_rank"), fields.text("white_rank")},
                    .first_capture = fields.flag("first_capture"),
                    .mode = fields.mode(),
                    .estimate = fields.flag("estimate"),
                    .seat = fields.whole("seat")};
}

Command insert_move(const Fields& fields) {
    const auto point = fields.need(&Fields::text, "point").empty() ? std::nullopt : fields.point("point");
    return InsertMove{fields.need(&Fields::whole, "number"), {fields.need(&Fields::colour, "colour"), point}};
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
        {"settings", settings},
        {"insert-move", insert_move},
        {"resign", [](F f) -> Command { return Resign{f.colour("colour")}; }},
        {"resume", [](F f) -> Command { return Resume{f.colour("colour")}; }},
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

CommandRequest parse_command(std::string_view text, int size) {
    constexpr int deepest_nesting = 16;
    const auto refuse_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > deepest_nesting) {
            throw InputError("the command is nested more than " + std::to_string(deepest_nesting) + " deep");
        }
        return true;
    };
    const Json object = Json::parse(text, refuse_depth, false);
    if (!object.is_object()) throw InputError("the body is not a JSON object");
    const Fields fields(object, size);
    return {command_named(fields.need(&Fields::text, "command"), fields), fields.whole("revision")};
}

}  // namespace kiroku
