#include "firmware/json/values.hpp"

#include "firmware/json/fields.hpp"

namespace kiroku {
namespace {

Json settings_json(const Choices& choices, bool of_the_table) {
    Json object;
    for (const Setting& setting : all_settings()) {
        if ((setting.scope == Setting::Scope::table) == of_the_table) {
            object[setting.key] = json_of(setting.get(choices));
        }
    }
    return object;
}

}  // namespace

std::string json_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json json_of(const std::vector<GameId>& games) {
    Json ids = Json::array();
    for (const GameId id : games) ids.push_back(std::to_string(number_of(id)));
    return ids;
}

Json json_of(const Points& points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(letters(point));
    return list;
}

Json json_of(const PerColour<Points>& points) {
    return {{"B", json_of(points.black)}, {"W", json_of(points.white)}};
}

Json json_of(const Board& board) {
    return json_of(PerColour<Points>{board.stones(Colour::black), board.stones(Colour::white)});
}

Json json_of(const Count& count) {
    Json items = Json::array();
    for (const Item& item : count.items) {
        items.push_back({{"item", item.name}, {"B", item.points.black}, {"W", item.points.white}});
    }
    const Territory& territory = count.territory;
    return {{"result", notation(count.result())},
            {"dead", json_of(count.dead)},
            {"items", items},
            {"total", json_of(PerColour<double>{count.total(Colour::black), count.total(Colour::white)})},
            {"territory", json_of(territory.owned)},
            {"neutral", json_of(territory.neutral)},
            {"false_eyes", json_of(territory.false_eyes)},
            {"seki", json_of(territory.seki)}};
}

Json json_of(const Prompt& prompt, const Board& board) {
    Json object{{"kind", name(prompt.kind)}};
    if (prompt.reason) object["reason"] = name(*prompt.reason);
    if (prompt.obstacle) object["advice"] = english(advice(*prompt.obstacle));
    if (prompt.colour) object["colour"] = letter(*prompt.colour);
    if (!prompt.cause.empty()) object["cause"] = prompt.cause;
    if (!prompt.points.empty()) object["points"] = json_of(prompt.points);
    if (prompt.kind != Prompt::Kind::restore) return object;
    for (const Point point : prompt.points) {
        const Stone wanted = board[point];
        object["want"][letters(point)] = wanted ? letter(*wanted) : "";
    }
    return object;
}

Json json_of(const SettingValue& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

Json json_of(const Terms& terms) {
    Json object = settings_json({terms}, false);
    object["komi_is_usual"] = !terms.komi;
    return object;
}

Json json_of(const Preferences& preferences) {
    return settings_json({{}, preferences}, true);
}

Json json_of(TimeLeft left) {
    return {{"seconds", left.time.count()}, {"count", left.count}};
}

TimeLeft time_left_from(const Fields& fields) {
    return {Seconds(std::max(fields.need(&Fields::number, "seconds"), 0.0)), fields.within("count", 0, 1000)};
}

Json json_of(const Clock& clock, Seconds now) {
    constexpr std::array kinds{"none", "absolute", "byo-yomi", "canadian", "fischer"};
    Json object{{"time", notation(clock.control)},
                {"kind", kinds.at(static_cast<std::size_t>(clock.control.kind))},
                {"period", clock.control.period.count()},
                {"count", clock.control.count},
                {"paused", clock.paused},
                {"B", json_of(clock.read(Colour::black, now))},
                {"W", json_of(clock.read(Colour::white, now))}};
    if (clock.running) object["running"] = letter(*clock.running);
    return object;
}

Clock clock_from(const Fields& fields) {
    return {
        .control = parse_time_control(fields.need(&Fields::text, "time")),
        .left = {time_left_from(fields.need(&Fields::object, "B")), time_left_from(fields.need(&Fields::object, "W"))},
        .running = fields.colour("running"),
        .paused = fields.need(&Fields::flag, "paused")};
}

Phase phase_from(const Fields& fields) {
    if (const auto phase = value_named(fields.need(&Fields::text, "phase"), Phase::finished)) return *phase;
    throw Fields::wrong("phase", "a phase of a game");
}

}  // namespace kiroku
