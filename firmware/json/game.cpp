#include "firmware/json/game.hpp"

namespace kiroku {
namespace {

Json steps_json(Position position, const Moves& moves, std::size_t from) {
    Json steps = Json::array();
    for (std::size_t i = 0; i < moves.size(); ++i) {
        position = position.after(moves[i]);
        if (i < from) continue;
        Points gone = position.last_captures().taken;
        gone.insert(gone.end(), position.last_captures().lost.begin(), position.last_captures().lost.end());
        steps.push_back(
            {{"colour", letter(moves[i].colour)}, {"point", letters(moves[i])}, {"captures", json_of(gone)}});
    }
    return steps;
}

}  // namespace

Json replay_json(const Record& record) {
    const Position start(record.terms.rules, record.setup);
    const Moves played = record.moves();
    Json line = steps_json(start, played, 0);
    for (std::size_t i = 0; i < played.size(); ++i) {
        const Entry& entry = record.entries[i];
        if (entry.remarks != Remarks()) line[i]["comment"] = in_words(entry.remarks);
        if (is_in_doubt(entry)) line[i]["to_check"] = true;
    }
    Json variations = Json::array();
    for (const Moves& moves : record.variations) {
        const std::size_t from = std::ranges::mismatch(moves, played).in1 - moves.begin();
        variations.push_back({{"after", from}, {"line", steps_json(start, moves, from)}});
    }
    Json object = json_of(record.terms);
    object.update({{"setup", json_of(record.setup)},
                   {"line", line},
                   {"variations", variations},
                   {"territory", json_of(record.territory)}});
    return object;
}

}  // namespace kiroku
