#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <thread>

#include "firmware/table/journal.hpp"
#include "firmware/table/pipeline.hpp"

namespace kiroku {

/// The table as it was last shown. It never changes, so any thread may read it.
struct Showing {
    TableView view;
    int revision = 0;
    std::vector<Record> games;
    std::string display_png;
};

/// Runs the pipeline on a thread of its own. Each change is saved before it is shown.
class LiveTable {
public:
    /// A frame, and the buttons that were pressed since the one before.
    struct Input {
        vision::Frame frame;
        std::vector<Command> presses;
    };

    /// Blocks until the next frame is due.
    using Camera = std::function<Input()>;

    /// What became of a command.
    struct Outcome {
        enum class Kind { done, stale, refused };

        Kind kind = Kind::done;
        std::string cause;
    };

    LiveTable(const Referee::Options& options, Camera camera, std::filesystem::path sgf_file);

    [[nodiscard]] std::shared_ptr<const Showing> showing() const;
    [[nodiscard]] cv::Mat picture() const;

    /// With a `revision`, the command is carried out only if the table has not changed since. `done` is called on the
    /// table's thread.
    void send(Command command, std::optional<int> revision, std::function<void(Outcome)> done);

private:
    struct Order {
        Command command;
        std::optional<int> revision;
        std::function<void(Outcome)> done;
    };

    void step();
    Outcome obey(const Command& command, std::optional<int> revision);
    void publish();
    void save();

    Camera camera_;
    std::filesystem::path sgf_file_;
    Pipeline pipeline_;
    Journal journal_;
    std::string saved_;
    bool warned_ = false;

    mutable std::mutex mutex_;  ///< Guards the next three.
    std::shared_ptr<const Showing> showing_;
    cv::Mat picture_;
    std::vector<Order> orders_;

    std::jthread thread_;
};

}  // namespace kiroku
