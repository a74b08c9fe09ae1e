#pragma once

#include <atomic>

#include "engine/view/table_view.hpp"
#include "firmware/opponent/gtp.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Asks the program for a move whenever the view awaits one, and drops an answer that the game has left behind.
class Opponent {
public:
    using Hear = std::function<void(const command::ProgramAnswer&)>;

    /// `follow` and `hear` are both called on `table`.
    Opponent(ProgramOptions options, Loop& table, Hear hear)
        : program_(std::move(options)), table_(table), hear_(std::move(hear)) {}
    Opponent(const Opponent&) = delete;
    Opponent& operator=(const Opponent&) = delete;
    ~Opponent() { ++question_; }

    void follow(GameId game, const TableView& view);

private:
    struct Situation {
        GameId game;
        Board setup;
        Moves moves;

        bool operator==(const Situation&) const = default;
    };

    GtpProgram program_;
    Loop& table_;
    Hear hear_;
    std::optional<Situation> asked_;
    std::atomic<int> question_ = 0;
    Worker worker_{Worker::Priority::background};
};

}  // namespace kiroku
