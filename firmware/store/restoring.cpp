// How a library takes games back from a backup.

#include "firmware/store/library.hpp"

namespace kiroku {
namespace {

/// Editions count changes, but two copies may each have had their own.
bool has_grown_from(const StoredGame& later, const StoredGame& earlier) {
    const std::vector<Amendment>& edits = earlier.game.history;
    return later.edition > earlier.edition && std::ranges::mismatch(edits, later.game.history).in1 == edits.end();
}

/// Whether whoever restores `saved` would miss anything of it in `kept`.
bool lacks_something(const StoredGame& kept, const StoredGame& saved) {
    if (saved.game.deleted || saved.game == kept.game) return false;
    return kept.game.deleted || !has_grown_from(kept, saved) || (saved.game.end() && !kept.game.end());
}

}  // namespace

Library::Restored Library::restore(std::vector<StoredGame> games) {
    const std::lock_guard lock(mutex_);
    if (!shelf_.is_sound()) write_or_throw({});
    Restored outcome;
    Changes changes;
    std::set<std::string> seen;
    for (StoredGame& game : games) {
        if (!seen.insert(game.uid).second) continue;
        const auto known = load(game.uid);
        if (known && (held_.contains(game.uid) || game.game.deleted || !has_grown_from(game, *known))) {
            lacks_something(*known, game) ? outcome.differing.push_back(known->id) : void(++outcome.known);
            continue;
        }
        game.id = known ? known->id : id_before_blank_games(changes);
        game.log_size = known ? known->log_size : 0;
        if (!game.game.deleted) (known ? outcome.updated : outcome.added).push_back(game.id);
        changes.games.insert_or_assign(game.id, std::move(game));
    }
    is_untidy_ = true;
    ++restorations_;
    write_or_throw(std::move(changes));
    return outcome;
}

/// Games are listed by their ids, so one that a table has yet to begin moves up past those that are restored. On a new
/// card, they then get their old ids too.
GameId Library::id_before_blank_games(Changes& changes) {
    GameId free = shelf_.mint_id();
    for (auto& [table, saved] : saved_tables_) {
        const auto held = std::ranges::find(held_, saved.game, [](const auto& item) { return item.second.id; });
        if (held == held_.end() || !is_blank(held->second.game.record)) continue;
        StoredGame& blank = held->second;
        std::swap(blank.id, free);
        ++blank.edition;
        saved.game = blank.id;
        changes.games.insert_or_assign(blank.id, blank);
        changes.tables.insert_or_assign(table, saved);
    }
    return free;
}

}  // namespace kiroku
