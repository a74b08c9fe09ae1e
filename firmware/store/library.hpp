#pragma once

#include <functional>
#include <mutex>

#include "firmware/store/game_file.hpp"
#include "firmware/store/query.hpp"
#include "firmware/system/descriptor.hpp"
#include "firmware/system/log.hpp"

namespace kiroku {

/// The games in a folder. Any thread may use it, and reading never holds up writing.
///
/// Writing does not fail: what the card will not take is kept in memory, and tried again with the next write.
class Library {
public:
    /// Throws InputError if another Kiroku is using the folder.
    explicit Library(std::filesystem::path folder);

    /// Writes a table's games by their ids, together with its state.
    void record(const std::map<int, Record>& records, const TableState& state);

    /// Adds a game from another library, or replaces an earlier edition of it. Gives whether it is on the card.
    bool collect(StoredGame game);

    /// Gives the changed game, or nothing if there is no such one. If `change` throws, nothing changes.
    std::optional<StoredGame> amend(int id, const std::function<void(StoredGame&)>& change);

    /// Notes that a hall has this edition.
    void mark_delivered(const std::string& uid, int edition);

    /// For a machine whose clock was never set: dates the games since the start, and those to come.
    void set_date(const std::string& date);

    // These throw StoreError.
    [[nodiscard]] std::optional<StoredGame> find(int id) const;
    [[nodiscard]] std::vector<Summary> summaries() const;

    [[nodiscard]] int last_id() const;
    [[nodiscard]] std::optional<TableState> state() const;

    /// What the players must be told, in a few words. Mostly nothing.
    [[nodiscard]] Phrase warning() const;

private:
    // These need the lock.
    void open();
    void take_over(GameFile file);
    void replace_damaged();
    void flush();
    [[nodiscard]] std::optional<StoredGame> load(int id);
    [[nodiscard]] std::optional<StoredGame> load(const std::string& uid);

    /// Runs an action on the file, and deals with its failure.
    void attempt(const std::function<void()>& action);

    [[nodiscard]] std::optional<GameFile> reader() const;

    std::filesystem::path folder_;
    Descriptor claim_;

    mutable std::mutex mutex_;
    std::optional<GameFile> file_;
    bool knows_ids_ = false;  ///< Whether `last_id_` is the file's. If not, writing might replace a stored game.
    int last_id_ = 0;
    std::optional<TableState> state_;
    std::map<int, StoredGame> unsaved_;
    bool state_is_unsaved_ = false;
    std::optional<StoreError::Kind> failure_;
    std::optional<Seconds> rescued_at_;
    std::string told_date_;
    std::vector<int> dated_;  ///< The games that got their date since the start.
    StatusLog log_;
};

}  // namespace kiroku
