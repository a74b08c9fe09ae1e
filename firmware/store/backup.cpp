#include "firmware/store/backup.hpp"

#include <set>
#include <utility>

#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/store/query.hpp"
#include "firmware/store/rescue.hpp"

namespace kiroku {
namespace {

/// So many games are held in memory at a time.
constexpr std::size_t batch = 200;

using ByUid = std::map<std::string, Summary>;

ByUid by_uid(const GameFile& file) {
    ByUid all;
    for (const Summary& game : file.summaries()) all[game.uid] = game;
    return all;
}

bool is_ahead(const std::string& uid, int edition, const ByUid& others) {
    const auto other = others.find(uid);
    return other == others.end() || other->second.edition < edition;
}

/// Copies games under new ids, passing over bad rows. Gives how many of them are listed.
int copy_games(const GameFile& from, GameFile& to, const std::map<GameId, GameId>& ids) {
    int count = 0;
    Changes changes;
    for (const auto& [old_id, new_id] : ids) {
        if (auto game = if_readable<BadRow>([&, id = old_id] { return from.find(id); })) {
            game->id = new_id;
            count += summary_of(*game).is_listed ? 1 : 0;
            changes.games.emplace(new_id, std::move(*game));
        }
        if (changes.games.size() >= batch) to.write(std::exchange(changes, {}));
    }
    if (!changes.empty()) to.write(changes);
    return count;
}

GameFile opened(const std::filesystem::path& path, Backup::Depth depth) {
    try {
        GameFile file(path, GameFile::Use::back_up);
        if (depth == Backup::Depth::whole) file.verify();
        return file;
    } catch (const StoreError& error) {
        if (error.kind() != StoreError::Kind::damaged) throw;
    }
    const Changes found = salvage(path);
    set_file_aside(path);
    GameFile file(path, GameFile::Use::back_up);
    file.write({found.games});
    return file;
}

}  // namespace

Backup::Backup(const std::filesystem::path& folder, Depth depth) : file_(opened(in(folder), depth)) {}

void Backup::catch_up_with(const GameFile& primary) {
    const ByUid kept = by_uid(file_);
    std::map<GameId, GameId> changed_games;
    for (const Summary& game : primary.summaries()) {
        if (is_ahead(game.uid, game.edition, kept)) changed_games[game.id] = game.id;
    }
    copy_games(primary, file_, changed_games);
}

void Backup::keep(StoredGames games) {
    const ByUid kept = by_uid(file_);
    std::erase_if(games, [&](const auto& item) { return !is_ahead(item.second.uid, item.second.edition, kept); });
    if (!games.empty()) file_.write({games});
}

/// Version 1 kept no backup, so someone has gone back to it. What they did there holds, whatever the editions say.
void Backup::give_way_to(GameFile& primary) {
    const ByUid kept = by_uid(file_);
    std::map<GameId, GameId> shared;
    for (const Summary& game : primary.summaries()) {
        if (const auto copy = kept.find(game.uid); copy != kept.end()) shared[game.id] = copy->second.id;
    }
    copy_games(primary, file_, shared);
    primary.write({});
}

int Backup::restore(GameFile& primary) {
    if (primary.version() == 1) give_way_to(primary);
    const ByUid present = by_uid(primary);
    std::set<GameId> taken;
    for (const auto& [uid, game] : present) taken.insert(game.id);
    GameId last = std::max(primary.last_id(), file_.last_id());

    std::map<GameId, GameId> lost;
    for (const Summary& game : file_.summaries()) {
        if (!is_ahead(game.uid, game.edition, present)) continue;
        if (const auto known = present.find(game.uid); known != present.end()) {
            lost[game.id] = known->second.id;
        } else {
            // Another game has this one's id only if someone has put another database in the folder.
            lost[game.id] = taken.contains(game.id) ? (last = following(last)) : game.id;
        }
    }
    return copy_games(file_, primary, lost);
}

std::optional<GameFile> open_games(const std::filesystem::path& folder) {
    std::error_code failure;
    if (!std::filesystem::is_directory(folder, failure)) {
        throw InputError("there is no such folder; choose one with --data-dir");
    }
    const auto is_there = [&](const std::filesystem::path& file) {
        return std::filesystem::exists(file, failure) || failure;
    };
    std::optional<GameFile> file;
    if (is_there(GameFile::in(folder)) || is_there(GameFile::in(folder).string() + "-wal")) {
        file.emplace(GameFile::in(folder), GameFile::Use::read);
    }
    if ((file && file->last_id() != GameId()) || !is_there(Backup::in(folder))) return file;
    const std::size_t lost = matching(GameFile(Backup::in(folder), GameFile::Use::read).summaries(), {}).size();
    if (lost == 0) return file;
    throw DiskError(fmt::format("the database is gone or empty, but its backup has {}; `kiroku run` restores from it",
                                counted(lost, "game")));
}

}  // namespace kiroku
