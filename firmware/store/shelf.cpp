#include "firmware/store/shelf.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include "engine/text.hpp"
#include "firmware/store/backup.hpp"
#include "firmware/store/rescue.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {
namespace {

/// `newer` wins where both have a game or a state.
Changes merged(Changes older, Changes newer) {
    newer.games.merge(older.games);
    newer.tables.merge(older.tables);
    std::ranges::move(newer.inputs, std::back_inserter(older.inputs));
    return {std::move(newer.games), std::move(older.inputs), std::move(newer.tables)};
}

Changes renumbered(Changes changes, int by) {
    const auto moved = [by](GameId id) { return GameId{number_of(id) + by}; };
    for (auto& [id, game] : std::exchange(changes.games, {})) {
        game.id = moved(id);
        changes.games.emplace(game.id, std::move(game));
    }
    for (auto& [name, table] : changes.tables) {
        if (table) table->game = moved(table->game);
    }
    return changes;
}

}  // namespace

Shelf::Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {
    if (!claim()) {
        throw InputError(folder_.string() + ": another Kiroku keeps its games here; choose a folder with --data-dir");
    }
    write({});
}

bool Shelf::claim() {
    std::error_code failure;
    std::filesystem::create_directories(folder_, failure);
    claim_ = Descriptor();
    claim_ = Descriptor(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    return !claim_ || flock(claim_.get(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

GameFile& Shelf::connect() {
    if (file_ && !file_->has_moved()) return *file_;
    if (file_) {
        log(GameFile::in(folder_).string() + " has gone, and is made again");
        waiting_ = merged(readable_part(*file_), std::move(waiting_));
        file_.reset();
        has_taken_stock_ = false;
    }
    if (!claim()) throw StoreError(StoreError::Kind::foreign, "another Kiroku has taken the folder");
    GameFile file(GameFile::in(folder_), GameFile::Use::write);
    if (!has_taken_stock_) take_stock(file);
    return file_.emplace(std::move(file));
}

void Shelf::take_stock(GameFile& file) {
    file.verify();
    restore(file);
    const GameId last_stored = file.last_id();
    if (!std::exchange(knows_ids_, true)) {
        renumbered_by_ = number_of(last_stored);
        waiting_ = renumbered(std::move(waiting_), renumbered_by_);
        last_id_ = GameId{number_of(last_id_) + renumbered_by_};
    }
    last_id_ = std::max(last_id_, last_stored);
    has_taken_stock_ = true;
}

void Shelf::restore(GameFile& file) {
    std::error_code missing;
    if (!std::filesystem::exists(Backup::in(folder_), missing)) return;
    std::optional<int> count =
        if_readable<StoreError>([&] { return std::optional(Backup(folder_, Backup::Depth::header).restore(file)); });
    try {
        if (!count) count = Backup(folder_, Backup::Depth::whole).restore(file);
    } catch (const StoreError& error) {
        // A backup that cannot be had must not keep sound games from being read.
        if (file.last_id() == GameId()) throw;
        return log(fmt::format("{}: {}", Backup::in(folder_).string(), error.what()));
    }
    if (count == 0) return;
    log(fmt::format("restored {} from {}", counted(*count, "game"), Backup::in(folder_).string()));
    restored_at_ = steady_time();
}

void Shelf::note(const StoreError& error) {
    // The connection to a file that has gone may hold the only copy of its games.
    if (file_ && file_->has_moved()) waiting_ = merged(readable_part(*file_), std::move(waiting_));
    file_.reset();
    failure_ = error.kind();
    log_(fmt::format("{}: {}", GameFile::in(folder_).string(), error.what()));
}

bool Shelf::attempt(const std::function<void(GameFile&)>& action) {
    const Seconds began = steady_time();
    if (began < retry_at_) return false;
    for (const bool is_rescue : {false, true}) {
        try {
            if (is_rescue) {
                has_taken_stock_ = false;
                rescue(folder_);
                rescued_at_ = steady_time();
            }
            action(connect());
            return true;
        } catch (const StoreError& error) {
            note(error);
            if (error.kind() != StoreError::Kind::damaged) break;
        }
    }
    // Checking or rescuing a large file takes long, and must not hold up every move while it keeps failing.
    if (!has_taken_stock_) retry_at_ = steady_time() + 20 * (steady_time() - began);
    return false;
}

void Shelf::write(Changes changes) {
    waiting_ = merged(std::move(waiting_), std::move(changes));
    if (!attempt([&](GameFile& file) { file.write(waiting_); })) return;
    waiting_ = {};
    if (failure_.exchange(std::nullopt)) log_("games are being saved again");
}

std::optional<StoredGame> Shelf::find(GameId id) {
    if (const auto found = waiting_.games.find(id); found != waiting_.games.end()) return found->second;
    std::optional<StoredGame> game;
    const bool was_read = !knows_ids_ || attempt([&](GameFile& file) {
        try {
            game = file.find(id);
        } catch (const BadRow& error) {
            file.set_aside(id, error.what());
            rescued_at_ = steady_time();
            restore(file);
            game = file.find(id);
        }
    });
    if (!was_read) throw DiskError(fmt::format("game {} cannot be read from the card", number_of(id)));
    return game;
}

std::optional<StoredGame> Shelf::find(const std::string& uid) {
    for (const auto& [id, game] : waiting_.games) {
        if (game.uid == uid) return game;
    }
    std::optional<GameId> id;
    if (knows_ids_ && !attempt([&](GameFile& file) { id = file.id_of(uid); })) {
        throw DiskError("the games cannot be read from the card");
    }
    return id ? find(*id) : std::nullopt;
}

bool Shelf::is_sound() const {
    return file_ && !file_->has_moved() && !failure_.load() && waiting_.empty();
}

Phrase Shelf::warning() const {
    const auto is_news = [](Seconds time) { return steady_time() - time < Seconds(300); };
    constexpr std::array causes{say::card_full, say::card_read_only, say::database_damaged, say::database_foreign,
                                say::card_unwritable};
    if (const auto failure = failure_.load()) return causes.at(static_cast<std::size_t>(*failure));
    if (is_news(rescued_at_)) return say::games_rescued;
    return is_news(restored_at_) ? say::games_restored : Phrase();
}

}  // namespace kiroku
