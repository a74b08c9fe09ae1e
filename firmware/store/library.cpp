#include "firmware/store/library.hpp"

#include <cassert>

#include <fmt/format.h>

#include "engine/game/amend.hpp"
#include "firmware/store/backup.hpp"
#include "firmware/store/codec/input_log.hpp"
#include "firmware/store/rescue.hpp"
#include "firmware/system/secret.hpp"

namespace kiroku {
namespace {

void append_to_log(StoredGame& stored, const std::string& bytes, std::vector<LogChunk>& chunks) {
    if (bytes.empty() || stored.log_size >= Library::largest_log) return;
    chunks.push_back({stored.uid, stored.log_size, bytes});
    stored.log_size += static_cast<int>(bytes.size());
}

}  // namespace

Library::Library(std::filesystem::path folder, Calendar calendar)
    : folder_(std::move(folder)),
      shelf_(folder_),
      calendar_(std::move(calendar)),
      renumbered_by_(shelf_.renumbered_by()) {
    if (!shelf_.knows_ids()) return;
    shelf_.attempt([&](const GameFile& file) {
        std::ranges::copy(file.table_names(), std::inserter(table_names_, table_names_.end()));
    });
}

template <typename Read>
auto Library::read_apart(Read read) -> std::invoke_result_t<Read, const GameFile&> {
    {
        const std::lock_guard lock(mutex_);
        if (!shelf_.knows_ids()) return {};
    }
    try {
        return read(GameFile(GameFile::in(folder_), GameFile::Use::read));
    } catch (const StoreError&) {
        // The shelf rescues a damaged file, and makes a missing one again.
        std::invoke_result_t<Read, const GameFile&> found;
        const std::lock_guard lock(mutex_);
        shelf_.write({});
        const bool was_read = shelf_.attempt([&](const GameFile& file) { found = read(file); });
        if (std::error_code missing; !was_read && std::filesystem::exists(GameFile::in(folder_), missing)) throw;
        return found;
    }
}

std::optional<std::pair<TableState, StoredGame>> Library::last_table(const std::string& name) {
    const std::lock_guard lock(mutex_);
    std::optional<std::pair<SavedTable, StoredGame>> last;
    if (shelf_.knows_ids() && (name.empty() || table_names_.contains(name))) {
        shelf_.attempt([&](const GameFile& file) { last = file.table(name); });
    }
    // An earlier release knows of only one table, and may have taken up another's game there.
    if (!last || last->second.table != name) return std::nullopt;
    return std::pair(last->first.state, last->second);
}

std::set<std::string> Library::table_names() {
    const std::lock_guard lock(mutex_);
    return table_names_;
}

void Library::close_table(const std::string& name) {
    assert(!name.empty());
    const std::lock_guard lock(mutex_);
    std::erase_if(held_, [&](const auto& item) { return item.second.table == name; });
    saved_tables_.erase(name);
    table_names_.erase(name);
    shelf_.write({.tables = {{name, std::nullopt}}});
    is_untidy_ = true;
}

Library::Ticket Library::begin_game(const std::string& table) {
    const std::lock_guard lock(mutex_);
    renumber_held();
    const StoredGame stored{.id = shelf_.mint_id(), .uid = random_text(uid_length), .table = table};
    return {held_.emplace(stored.uid, stored).first->first};
}

Library::Ticket Library::resume_game(const StoredGame& game) {
    const std::lock_guard lock(mutex_);
    renumber_held();
    assert(!held_.contains(game.uid));
    return {held_.emplace(game.uid, game).first->first, game.pairing};
}

void Library::renumber_held() {
    const int by = shelf_.renumbered_by() - std::exchange(renumbered_by_, shelf_.renumbered_by());
    for (auto& [uid, stored] : held_) stored.id = GameId{number_of(stored.id) + by};
}

void Library::note(const Progress& progress, Changes& changes) {
    StoredGame& stored = held_.at(progress.ticket.uid);
    const bool is_changed =
        stored.edition == 0 || stored.game != progress.game || stored.pairing != progress.ticket.pairing;
    if (!is_changed && progress.inputs.empty()) return;
    if (is_blank(stored.game.record) && (stored.edition == 0 || !is_blank(progress.game.record))) {
        stored.dated = calendar_.date_at(calendar_.now());
        std::erase_if(dated_, [&](const Dated& earlier) { return earlier.uid == stored.uid; });
        dated_.push_back({stored.uid, calendar_.now(), calendar_.source()});
    }
    if (is_changed) {
        is_untidy_ = is_untidy_ || progress.game.end();
        stored.game = progress.game;
        stored.pairing = progress.ticket.pairing;
        ++stored.edition;
    }
    if (progress.starts_log) stored.log_size = 0;
    append_to_log(stored, progress.inputs, changes.inputs);
    changes.games.insert_or_assign(stored.id, stored);
}

GameId Library::save(const std::vector<Progress>& filed, const Progress& in_hand, const TableState& state) {
    const std::lock_guard lock(mutex_);
    renumber_held();
    Changes changes;
    for (const Progress& progress : filed) {
        note(progress, changes);
        held_.erase(progress.ticket.uid);
        is_untidy_ = true;
    }
    note(in_hand, changes);
    const StoredGame& held = held_.at(in_hand.ticket.uid);
    const SavedTable table{held.id, state};
    if (std::exchange(saved_tables_[held.table], table) != table) changes.tables.emplace(held.table, table);
    if (!held.table.empty()) table_names_.insert(held.table);
    if (!changes.empty()) shelf_.write(std::move(changes));
    renumber_held();
    return held.id;
}

void Library::put(const StoredGame& stored, std::vector<LogChunk> inputs) {
    if (const auto held = held_.find(stored.uid); held != held_.end()) held->second = stored;
    shelf_.write({{{stored.id, stored}}, std::move(inputs)});
}

void Library::write_or_throw(Changes changes) {
    shelf_.write(std::move(changes));
    if (!shelf_.is_sound()) throw DiskError(english(shelf_.warning()));
}

std::optional<StoredGame> Library::load(const std::string& uid) {
    renumber_held();
    const auto held = held_.find(uid);
    return held != held_.end() ? held->second : shelf_.find(uid);
}

std::optional<StoredGame> Library::amend(GameId id, const Edit& edit, Author author) {
    auto stored = find(id);
    while (stored) {
        // Judging a long game again takes a while, and a table may need the lock.
        const Game amended = kiroku::amend(stored->game, edit, author);
        const std::lock_guard lock(mutex_);
        if (held_.contains(stored->uid)) throw InputError("that game is on a table");
        const int edition = stored->edition;
        stored = load(stored->uid);
        if (!stored || stored->edition != edition) continue;
        if (stored->game == amended) break;

        stored->game = amended;
        ++stored->edition;
        std::vector<LogChunk> inputs;
        if (stored->log_size > 0) append_to_log(*stored, codec::encode(codec::LaterEdit{edit, author}), inputs);
        put(*stored, inputs);
        is_untidy_ = true;
        break;
    }
    return stored;
}

bool Library::collect(StoredGame stored) {
    const std::lock_guard lock(mutex_);
    if (!shelf_.is_sound()) shelf_.write({});
    // The sender still has the game, so it need not wait in memory here.
    if (!shelf_.is_sound()) return false;
    const auto known = load(stored.uid);
    if (known && known->collected_edition() >= stored.edition) return true;
    stored.id = known ? known->id : shelf_.mint_id();
    stored.collected = stored.edition;
    if (known) {
        const bool was_played_on = known->collected == 0 && known->game.record.moves() != stored.game.record.moves();
        stored.game = amended_like(std::move(stored.game), known->game, was_played_on);
        stored.edition = std::max(stored.edition, known->edition + 1);
    }
    stored.log_size = 0;
    put(stored);
    is_untidy_ = true;
    return shelf_.is_sound();
}

void Library::withdraw(const std::string& uid, int edition) {
    const std::lock_guard lock(mutex_);
    auto stored = load(uid);
    if (!stored || stored->collected == 0 || stored->collected_edition() >= edition) return;
    stored->collected = 0;
    stored->game.deleted = true;
    ++stored->edition;
    put(*stored);
    is_untidy_ = true;
}

int Library::collected_edition(const std::string& uid) {
    const std::lock_guard lock(mutex_);
    return load(uid).value_or(StoredGame()).collected_edition();
}

std::vector<GameId> Library::add(const std::vector<Newcomer>& games, const std::string& table) {
    const std::lock_guard lock(mutex_);
    // Whoever gave these still has them, so they need not pile up in memory here.
    if (!shelf_.is_sound()) write_or_throw({});
    Changes changes;
    std::vector<GameId> ids;
    for (const auto& [uid, game, date, log] : games) {
        StoredGame stored{
            .id = shelf_.mint_id(), .uid = uid, .edition = 1, .dated = date, .table = table, .game = game};
        append_to_log(stored, log, changes.inputs);
        ids.push_back(stored.id);
        changes.games.emplace(ids.back(), std::move(stored));
    }
    is_untidy_ = true;
    write_or_throw(std::move(changes));
    return ids;
}

void Library::mark_delivered(const std::string& uid, int edition) {
    const std::lock_guard lock(mutex_);
    auto stored = load(uid);
    if (!stored || stored->edition != edition || stored->delivered == edition) return;
    stored->delivered = edition;
    put(*stored);
}

std::string Library::hear_date(const std::string& date, std::optional<Seconds> time_of_day) {
    const std::lock_guard lock(mutex_);
    calendar_.hear(date, time_of_day);
    correct_dates();
    return calendar_.date_at(calendar_.now());
}

std::string Library::today() {
    const std::lock_guard lock(mutex_);
    return calendar_.date_at(calendar_.now());
}

void Library::correct_dates() {
    const Calendar::Source best = calendar_.source();
    for (Dated& game : dated_) {
        if (game.source >= best) continue;
        const std::string date = calendar_.date_at(game.began);
        if (auto stored = load(game.uid); stored && stored->dated != date) {
            stored->dated = date;
            ++stored->edition;
            put(*stored);
            is_untidy_ = true;
        }
        game.source = best;
    }
    if (best == Calendar::Source::time_server) dated_.clear();
}

void Library::tidy(Chores chores) {
    try {
        {
            const std::lock_guard lock(mutex_);
            if (!shelf_.is_sound()) {
                shelf_.write({});
                is_untidy_ = true;
            }
            correct_dates();
            if (!shelf_.is_sound() || (!std::exchange(is_untidy_, false) && chores == Chores::due)) return;
        }
        Backup(folder_, std::exchange(is_backup_sound_, false) ? Backup::Depth::header : Backup::Depth::whole)
            .catch_up_with(GameFile(GameFile::in(folder_), GameFile::Use::read));
        is_backup_sound_ = true;
        file_logs();
        const std::lock_guard lock(mutex_);
        shelf_.attempt([&](GameFile& file) { is_untidy_ = !file.checkpoint() || is_untidy_; });
        chores_log_("");
    } catch (const DiskError& error) {
        chores_log_(fmt::format("{}: cannot back up: {}", folder_.string(), error.what()));
        const std::lock_guard lock(mutex_);
        // The games belong in the main file all the more.
        shelf_.attempt([](GameFile& file) { file.checkpoint(); });
        is_untidy_ = true;
    }
}

void Library::file_logs() {
    std::map<std::string, std::vector<LogChunk>> logs;
    for (LogChunk& chunk : read_apart([](const GameFile& file) { return file.inputs(); })) {
        logs[chunk.uid].push_back(std::move(chunk));
    }
    for (const auto& item : logs) {
        if (const std::lock_guard lock(mutex_); held_.contains(item.first)) continue;
        Evidence(folder_).keep_log(item.first, item.second);
        const std::lock_guard lock(mutex_);
        shelf_.attempt([&](GameFile& file) { file.drop_inputs(item.first, item.second.size()); });
    }
}

std::optional<StoredGame> Library::find(GameId id) {
    {
        const std::lock_guard lock(mutex_);
        renumber_held();
        for (const auto& [uid, stored] : held_) {
            if (stored.id == id) return stored;
        }
        if (shelf_.waiting().games.contains(id)) return shelf_.find(id);
    }
    try {
        return read_apart([&](const GameFile& file) { return file.find(id); });
    } catch (const BadRow&) {
        const std::lock_guard lock(mutex_);
        return if_readable<DiskError>([&] { return shelf_.find(id); });
    }
}

std::vector<Summary> Library::summaries() {
    std::map<std::string, Summary> newer;
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [id, stored] : shelf_.waiting().games) newer.emplace(stored.uid, summary_of(stored));
    }
    std::vector<Summary> all = read_apart([](const GameFile& file) { return file.summaries(); });
    std::erase_if(all, [&](const Summary& game) { return newer.contains(game.uid); });
    for (const auto& [uid, game] : newer) all.push_back(game);
    return all;
}

std::vector<Summary> Library::search(const Query& query) {
    std::vector<Summary> games = summaries();
    if (query.round.empty()) return matching(std::move(games), query);
    std::set<GameId> ids = read_apart([&](const GameFile& file) { return file.ids_in_round(query.round); });
    {
        const std::lock_guard lock(mutex_);
        for (const auto& [id, stored] : shelf_.waiting().games) {
            ids.erase(id);
            if (stored.game.record.terms.round == query.round) ids.insert(id);
        }
    }
    std::erase_if(games, [&](const Summary& game) { return !ids.contains(game.id); });
    return matching(std::move(games), query);
}

}  // namespace kiroku
