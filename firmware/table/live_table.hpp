#pragma once

#include <deque>

#include "engine/game/premise.hpp"
#include "firmware/devices/camera.hpp"
#include "firmware/opponent/opponent.hpp"
#include "firmware/table/analyst.hpp"
#include "firmware/table/move_pictures.hpp"
#include "firmware/table/pipeline.hpp"
#include "firmware/table/recorder.hpp"
#include "firmware/table/seater.hpp"
#include "firmware/table/sender_clock.hpp"

namespace kiroku {

/// The table as it was last shown. It never changes, so any thread may read it.
struct TableSnapshot {
    GameId game{};
    TableView view;
    int revision = 0;
    Phrase warning;  ///< That games are not being saved.
    bool is_phone_silent = false;
    SeatStatus seats;
};

/// Runs the pipeline on a thread of its own. Each change is on the card before it is shown. Any thread may use it.
class LiveTable {
public:
    struct Options {
        Settings house;
        bool locked = false;
        bool is_tournament = false;
        std::optional<int> size;
        ProgramOptions program;
        std::uint64_t seed = 0;
        std::string name;  ///< Of a table whose pictures a phone sends.
    };

    /// What became of a job.
    struct Outcome {
        enum class Kind {
            done,
            stale,
            forbidden,
            refused,
            elsewhere,  ///< Its game is not the one on the table.
        };

        Kind kind = Kind::done;
        Phrase cause;
    };

    struct Job {
        Order order;
        std::function<void(const Outcome&)> done = [](const Outcome& /*outcome*/) {
        };                            ///< Called on the table's thread.
        std::optional<int> revision;  ///< If it holds only while the table has not changed since.
        std::optional<GameId> game;   ///< If it holds only for that game.
        Premise premise;
    };

    using Show = std::function<void(const std::shared_ptr<const TableSnapshot>&)>;

    /// `show` is called on the table's thread at each change.
    LiveTable(const Options& options, Library& library, PictureStore& pictures, Show show);
    LiveTable(const LiveTable&) = delete;
    LiveTable& operator=(const LiveTable&) = delete;
    ~LiveTable();

    /// Waits until the shot has been dealt with, and gives whether it showed a board.
    bool see(const Shot& shot);

    /// The same, for a phone's table.
    void see(const cv::Mat& picture, const Stamp& stamp);

    /// Moves a phone's table on to the present. The referee stays with the last picture, since more may be on their
    /// way, and what has happened since is only shown: the time on the clock, a fallen flag, and a silent phone.
    void keep_time();

    /// The display shows a command's effect at once. `done`, and the next command, wait for any life and death that it
    /// calls for, so that they meet the count.
    void send(Job job);

    /// It waits for the first game that has not begun.
    void offer(Seating seating);

    [[nodiscard]] std::shared_ptr<const TableSnapshot> snapshot() const;
    [[nodiscard]] const LatestFrame& latest_frame() const { return latest_; }

    /// The time of the last shot, or the present at a phone's table.
    [[nodiscard]] Seconds now() const { return now_; }

private:
    bool await(std::function<bool()> task);
    bool step(const Shot& shot);
    [[nodiscard]] bool is_phone_silent() const;
    [[nodiscard]] Prompt prompt() const;
    [[nodiscard]] std::shared_ptr<const TableSnapshot> snapshot_now(int revision, Phrase warning) const;
    void serve_jobs();
    [[nodiscard]] Phrase objection_to(const Order& order) const;
    Outcome obey(const Job& job);
    void seat_players();
    void publish();

    Library& library_;
    Show show_;
    bool locked_;
    bool is_tournament_;
    Recorder recorder_;
    Pipeline pipeline_;
    Sitting& sitting_;
    Seconds began_;
    std::optional<SenderClock> sender_;
    LatestFrame latest_;
    MovePictures pictures_;
    Seater seater_;
    bool has_offer_ = false;

    int saved_revision_ = -1;
    int restorations_ = 0;
    Seconds saved_at_{};
    std::atomic<Seconds> now_;
    std::deque<Job> jobs_;
    std::vector<Task> replies_;

    mutable std::mutex mutex_;
    std::shared_ptr<const TableSnapshot> snapshot_;

    Worker worker_;
    Analyst analyst_;
    Opponent opponent_;
};

}  // namespace kiroku
