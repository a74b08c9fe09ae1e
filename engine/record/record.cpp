#include "engine/record/record.hpp"

#include "engine/rules/handicap.hpp"

namespace kiroku {

double komi(const Terms& terms) {
    return terms.komi.value_or(default_komi(terms.rules, terms.handicap));
}

Moves Record::moves() const {
    Moves list;
    list.reserve(entries.size());
    for (const Entry& entry : entries) list.push_back(entry.move);
    return list;
}

Game replay(const Record& record) {
    const auto first = record.terms.handicap >= 2 ? std::optional(Colour::white) : std::nullopt;
    return Game(record.terms.rules, record.setup, first).after(record.moves());
}

PerColour<int> prisoners(const Record& record, const Game& game) {
    return {game.prisoners().black + record.extra_prisoners.black,
            game.prisoners().white + record.extra_prisoners.white};
}

}  // namespace kiroku
