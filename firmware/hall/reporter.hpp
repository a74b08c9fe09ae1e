#pragma once

#include "firmware/hall/broker.hpp"
#include "firmware/store/library.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Tells a hall of one table: how the game stands, and each finished game until the hall says that it has it.
class Reporter {
public:
    struct State {
        std::string line;  ///< Of JSON.
        bool is_online = true;
    };

    /// Its functions are called on any thread.
    struct Subject {
        std::string name;
        std::function<State()> state;  ///< Without one, only games are sent.
        std::function<bool(const std::string& table)> sends_games_of;
    };

    Reporter(const BrokerOptions& broker, Library& library, Subject subject);
    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;
    ~Reporter() { worker_.finish(); }

    void report(const State& state, bool is_finished);

    /// Takes the table off the wall, and reports no more.
    void leave();

private:
    void on_status(const std::string& failure);
    void on_receipt(const std::string& payload);
    void send_state(const State& state);
    void send_all();
    [[nodiscard]] std::string topic_of(std::string_view kind) const;
    void send_games();

    Library& library_;
    Subject subject_;
    bool is_linked_ = false;
    std::optional<bool> said_online_;  ///< Over this link.
    std::size_t awaited_ = 0;          ///< Receipts for the games last sent.
    StatusLog log_;
    Worker worker_;
    BrokerLink link_;
};

}  // namespace kiroku
