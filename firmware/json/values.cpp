#include "firmware/json/values.hpp"

namespace kiroku {

std::string json_line(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json json_of(const Points& points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(letters(point));
    return list;
}

Json json_of(const Board& board) {
    return {{"B", json_of(board.stones(Colour::black))}, {"W", json_of(board.stones(Colour::white))}};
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
            {"territory", {{"B", json_of(territory.owned.black)}, {"W", json_of(territory.owned.white)}}},
            {"neutral", json_of(territory.neutral)},
            {"false_eyes", json_of(territory.false_eyes)},
            {"seki", json_of(territory.seki)}};
}

Json json_of(const Prompt& prompt, const Board& board) {
    Json object{{"kind", name(prompt.kind)}};
    if (prompt.reason) object["reason"] = name(*prompt.reason);
    if (prompt.obstacle) object["advice"] = advice(*prompt.obstacle);
    if (!prompt.points.empty()) object["points"] = json_of(prompt.points);
    if (prompt.kind != Prompt::Kind::restore) return object;
    for (const Point point : prompt.points) {
        const Stone wanted = board[point];
        object["want"][letters(point)] = wanted ? letter(*wanted) : "";
    }
    return object;
}

Json json_of(const Terms& terms) {
    return {{"rules", terms.rules.id},
            {"komi", komi(terms)},
            {"handicap", terms.handicap},
            {"black", terms.names.black},
            {"white", terms.names.white}};
}

Json json_of(const TableView& view, int revision) {
    const Record& record = view.record;
    Json object{{"id", std::to_string(view.game)},
                {"revision", revision},
                {"phase", name(view.phase)},
                {"mode", name(view.preferences.mode)},
                {"size", view.board.size()},
                {"moves", record.entries.size()},
                {"rows", rows(view.board)},
                {"turn", letter(view.turn)},
                {"prisoners", json_of(view.prisoners)},
                {"prompt", json_of(view.prompt, view.board)}};
    object.update(json_of(record.terms));
    if (view.estimate) object["estimate"] = *view.estimate;
    if (view.count) object["count"] = json_of(*view.count);
    if (record.result) object["result"] = notation(*record.result);
    return object;
}

}  // namespace kiroku
