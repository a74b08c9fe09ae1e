#include "firmware/store/stored_game.hpp"

namespace kiroku {

Summary summary_of(const StoredGame& game) {
    const Record& record = game.record;
    return {.id = game.id,
            .date = game.date,
            .table = game.table,
            .names = record.terms.names,
            .size = record.setup.size(),
            .moves = static_cast<int>(record.entries.size()),
            .result = record.result ? notation(*record.result) : "",
            .rules = std::string(record.terms.rules.id),
            .komi = komi(record.terms),
            .handicap = record.terms.handicap,
            .is_listed = !game.deleted && !is_blank(record),
            .is_to_send = !game.deleted && record.result && game.delivered < game.edition};
}

}  // namespace kiroku
