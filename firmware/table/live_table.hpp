#pragma once

#include "firmware/devices/camera.hpp"
#include "firmware/opponent/opponent.hpp"
#include "firmware/store/library.hpp"
#include "firmware/table/album.hpp"
#include "firmware/table/pipeline.hpp"

namespace kiroku {

/// The table as it was last shown. It never changes, so any thread may read it.
struct TableSnapshot {
    TableView view;
    int revision = 0;
    Phrase warning;  ///< That games are not being saved.
};

/// Runs the pipeline on a thread of its own. Each change is on the card before it is shown. Any thread may use it.
class LiveTable {
public:
    struct Options {
        Settings house;
        bool locked = false;
        std::optional<int> size;
        ProgramOptions program;
        std::uint64_t seed = 0;
    };

    /// What became of a command.
    struct Outcome {
        enum class Kind { done, stale, locked, refused };

        Kind kind = Kind::done;
        std::string cause;
    };

    using Listener = std::function<void(const std::shared_ptr<const TableSnapshot>&)>;

    /// `show` is called on the table's thread at each change.
    LiveTable(const Options& options, Library& library, Listener show);
    LiveTable(const LiveTable&) = delete;
    LiveTable& operator=(const LiveTable&) = delete;
    ~LiveTable() { worker_.finish(); }

    /// Waits until the shot has been dealt with, and gives whether it showed a board.
    bool see(const Shot& shot);

    /// Carries out the commands, up to one that fails. With a `revision`, it does so only if the table has not changed
    /// since. `done` is called on the table's thread.
    void send(std::vector<Command> commands, std::optional<int> revision, std::function<void(Outcome)> done);

    [[nodiscard]] std::shared_ptr<const TableSnapshot> snapshot() const;
    [[nodiscard]] const Album& album() const { return album_; }

    /// The time of the last shot.
    [[nodiscard]] Seconds now() const { return now_; }

private:
    bool step(const Shot& shot);
    Outcome obey(const Command& command);
    void publish();

    Library& library_;
    Listener show_;
    bool locked_;
    Pipeline pipeline_;
    Album album_;
    int written_revision_ = 0;
    Seconds written_at_{};
    std::atomic<Seconds> now_{};

    mutable std::mutex mutex_;
    std::shared_ptr<const TableSnapshot> snapshot_;

    Worker worker_;
    Opponent opponent_;
};

}  // namespace kiroku
