#pragma once

#include <atomic>
#include <functional>

#include "firmware/store/game_file.hpp"
#include "firmware/system/descriptor.hpp"
#include "firmware/system/log.hpp"

namespace kiroku {

/// The one writing connection to a folder's database, through every failure of the card. Writing does not fail: what
/// the card will not take waits in memory, and is tried again with the next write. One thread at a time may use it.
class Shelf {
public:
    /// Throws InputError if another Kiroku is using the folder.
    explicit Shelf(std::filesystem::path folder);

    /// Until the file has been read, ids count from 1. They then move up past the file's.
    [[nodiscard]] GameId mint_id() { return last_id_ = following(last_id_); }

    /// Adds to what is waiting, and writes it all.
    void write(Changes changes);

    [[nodiscard]] std::optional<StoredGame> find(GameId id);
    [[nodiscard]] std::optional<StoredGame> find(const std::string& uid);

    /// Runs an action on the file if that can be opened, and deals with its failure. Gives whether all went well.
    bool attempt(const std::function<void(GameFile&)>& action);

    [[nodiscard]] const Changes& waiting() const { return waiting_; }

    /// Whether the file's ids and those that were minted are one series. If not, it must not be read beside them.
    [[nodiscard]] bool knows_ids() const { return knows_ids_; }

    /// How far the ids that were minted before that have moved.
    [[nodiscard]] int renumbered_by() const { return renumbered_by_; }

    /// Whether the file is open, still in its folder, and has everything.
    [[nodiscard]] bool is_sound() const;

    /// What the players must be told. Mostly nothing. Any thread may ask at any time.
    [[nodiscard]] Phrase warning() const;

private:
    [[nodiscard]] bool claim();
    GameFile& connect();
    void take_stock(GameFile& file);
    void restore(GameFile& file);
    void note(const StoreError& error);

    std::filesystem::path folder_;
    Descriptor claim_;
    std::optional<GameFile> file_;
    bool has_taken_stock_ = false;
    bool knows_ids_ = false;
    int renumbered_by_ = 0;
    GameId last_id_{};
    Changes waiting_;
    Seconds retry_at_{};
    std::atomic<std::optional<StoreError::Kind>> failure_;
    std::atomic<Seconds> rescued_at_{long_ago};
    std::atomic<Seconds> restored_at_{long_ago};
    StatusLog log_;
};

}  // namespace kiroku
