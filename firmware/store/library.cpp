#include "firmware/store/library.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "firmware/store/rescue.hpp"
#include "firmware/system/calendar.hpp"
#include "firmware/system/loop.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {

namespace fs = std::filesystem;

Library::Library(fs::path folder) : folder_(std::move(folder)) {
    std::error_code failure;
    fs::create_directories(folder_, failure);
    claim_ = Descriptor(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (claim_ && flock(claim_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        throw InputError(folder_.string() + ": another Kiroku keeps its games here; choose a folder with --data-dir");
    }
    knows_ids_ = !fs::exists(GameFile::in(folder_), failure);
    attempt([&] { take_over(GameFile(GameFile::in(folder_), sqlite::Access::write)); });
}

void Library::take_over(GameFile file) {
    file.verify();
    last_id_ = file.last_id();
    state_ = file.state();
    if (state_) static_cast<void>(file.find(state_->game));  // Damage to the game in hand is found before it matters.
    knows_ids_ = true;
    file_ = std::move(file);
}

void Library::open() {
    if (file_) return;
    std::error_code failure;
    fs::create_directories(folder_, failure);
    file_.emplace(GameFile::in(folder_), sqlite::Access::write);
}

void Library::attempt(const std::function<void()>& action) {
    const auto note = [&](const StoreError& error) {
        file_.reset();
        failure_ = error.kind();
        log_(GameFile::in(folder_).string() + ": " + error.what());
    };
    try {
        return action();
    } catch (const StoreError& error) {
        note(error);
    }
    if (failure_ != StoreError::Kind::damaged) return;
    try {
        replace_damaged();
    } catch (const StoreError& error) {
        note(error);
    }
}

void Library::replace_damaged() {
    Rescued rescued = rescue(GameFile::in(folder_));
    log("rescued " + std::to_string(rescued.games.size()) + " games; the damaged file is " + rescued.original.string());
    unsaved_.merge(rescued.games);
    if (!state_) state_ = rescued.state;
    if (!unsaved_.empty()) last_id_ = std::max(last_id_, unsaved_.rbegin()->first);
    knows_ids_ = state_is_unsaved_ = true;
    rescued_at_ = steady_time();
    flush();
}

void Library::flush() {
    if (!knows_ids_ || (unsaved_.empty() && !state_is_unsaved_ && !failure_)) return;
    open();
    if (file_) file_->write(unsaved_, state_);
    unsaved_.clear();
    state_is_unsaved_ = false;
    if (std::exchange(failure_, std::nullopt)) log_("games are being saved again");
}

std::optional<StoredGame> Library::load(int id) {
    std::optional<StoredGame> game;
    const auto read = [&] {
        if (const auto unsaved = unsaved_.find(id); unsaved != unsaved_.end()) {
            game = unsaved->second;
        } else if (knows_ids_ && id <= last_id_) {
            open();
            game = file_ ? file_->find(id) : std::nullopt;
        }
    };
    attempt(read);
    // The first try may have run into damage, and replaced the file.
    if (!game) attempt(read);
    return game;
}

std::optional<StoredGame> Library::load(const std::string& uid) {
    for (const auto& [id, game] : unsaved_) {
        if (game.uid == uid) return game;
    }
    std::optional<int> id;
    attempt([&] { id = file_ ? file_->id_of(uid) : std::nullopt; });
    return id ? load(*id) : std::nullopt;
}

void Library::record(const std::map<int, Record>& records, const TableState& state) {
    const std::lock_guard lock(mutex_);
    for (const auto& [id, record] : records) {
        StoredGame game = load(id).value_or(StoredGame{.id = id, .uid = random_text(20)});
        if (game.edition > 0 && game.record == record) continue;
        if (is_blank(game.record)) {
            game.date = told_date_.empty() ? date_of(std::time(nullptr)) : told_date_;
            game.deleted = false;
            if (dated_.empty() || dated_.back() != id) dated_.push_back(id);
        }
        game.record = record;
        ++game.edition;
        last_id_ = std::max(last_id_, id);
        unsaved_.insert_or_assign(id, std::move(game));
    }
    state_is_unsaved_ = std::exchange(state_, state) != state || state_is_unsaved_;
    attempt([&] { flush(); });
}

bool Library::collect(StoredGame game) {
    const std::lock_guard lock(mutex_);
    attempt([&] { flush(); });
    // The sender still has the game, so it need not wait in memory here.
    if (failure_) return false;
    const auto known = load(game.uid);
    if (known && known->edition >= game.edition) return true;
    game.id = known ? known->id : ++last_id_;
    game.deleted = known && known->deleted;
    unsaved_.insert_or_assign(game.id, game);
    attempt([&] { flush(); });
    return !failure_;
}

std::optional<StoredGame> Library::amend(int id, const std::function<void(StoredGame&)>& change) {
    const std::lock_guard lock(mutex_);
    auto game = load(id);
    if (!game) return std::nullopt;
    change(*game);
    ++game->edition;
    unsaved_.insert_or_assign(id, *game);
    attempt([&] { flush(); });
    return game;
}

void Library::mark_delivered(const std::string& uid, int edition) {
    const std::lock_guard lock(mutex_);
    auto game = load(uid);
    if (!game || game->edition != edition || game->delivered == edition) return;
    game->delivered = edition;
    unsaved_.insert_or_assign(game->id, *game);
    attempt([&] { flush(); });
}

void Library::set_date(const std::string& date) {
    std::vector<int> guessed;
    {
        const std::lock_guard lock(mutex_);
        if (std::exchange(told_date_, date).empty()) guessed = dated_;
    }
    for (const int id : guessed) amend(id, [&](StoredGame& game) { game.date = date; });
}

std::optional<GameFile> Library::reader() const {
    {
        const std::lock_guard lock(mutex_);
        if (!knows_ids_) return std::nullopt;
    }
    std::error_code missing;
    if (!fs::exists(GameFile::in(folder_), missing)) return std::nullopt;
    return GameFile(GameFile::in(folder_), sqlite::Access::read);
}

std::optional<StoredGame> Library::find(int id) const {
    {
        const std::lock_guard lock(mutex_);
        if (const auto unsaved = unsaved_.find(id); unsaved != unsaved_.end()) return unsaved->second;
    }
    const auto file = reader();
    return file ? file->find(id) : std::nullopt;
}

std::vector<Summary> Library::summaries() const {
    std::map<int, Summary> newer;
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [id, game] : unsaved_) newer.emplace(id, summary_of(game));
    }
    const auto file = reader();
    std::vector<Summary> all = file ? file->summaries() : std::vector<Summary>();
    std::erase_if(all, [&](const Summary& game) { return newer.contains(game.id); });
    for (const auto& [id, game] : newer) all.push_back(game);
    return all;
}

int Library::last_id() const {
    const std::lock_guard lock(mutex_);
    return last_id_;
}

std::optional<TableState> Library::state() const {
    const std::lock_guard lock(mutex_);
    return state_;
}

Phrase Library::warning() const {
    constexpr Seconds rescue_is_news{300};
    constexpr std::array causes{say::card_full, say::card_read_only, say::database_damaged, say::database_foreign,
                                say::card_unwritable};
    const std::lock_guard lock(mutex_);
    if (failure_) return causes.at(static_cast<std::size_t>(*failure_));
    const bool is_news = rescued_at_ && steady_time() - *rescued_at_ < rescue_is_news;
    return is_news ? say::games_rescued : Phrase();
}

}  // namespace kiroku
