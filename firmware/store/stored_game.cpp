#include "firmware/store/stored_game.hpp"

namespace kiroku {

Summary summary_of(const StoredGame& stored) {
    const Record& record = stored.game.record;
    return {.id = stored.id,
            .date = stored.date(),
            .table = stored.table,
            .names = record.terms.names,
            .size = record.setup.size(),
            .moves = static_cast<int>(record.entries.size()),
            .result = record.result ? notation(*record.result) : "",
            .rules = std::string(record.terms.rules.id),
            .komi = komi(record.terms),
            .handicap = record.terms.handicap,
            .is_listed = !stored.game.deleted && !is_blank(record),
            .is_to_send = !stored.game.deleted && record.result && stored.delivered < stored.edition,
            .uid = stored.uid,
            .edition = stored.edition};
}

}  // namespace kiroku
