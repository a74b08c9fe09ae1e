#pragma once

#include "firmware/hall/broker.hpp"
#include "firmware/json/fields.hpp"
#include "firmware/json/seating.hpp"
#include "firmware/store/library.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Tells a hall of one table: how the game stands, what games it has, and each finished one until a hall says
/// that it has it.
class Reporter {
public:
    struct State {
        std::string line;  ///< Of JSON.
        bool is_online = true;
    };

    /// Its functions are called on any thread.
    struct Subject {
        std::string name;
        std::function<State()> state;                 ///< Without one, only games are sent.
        std::function<std::vector<Summary>()> games;  ///< Those of the library that it speaks for.
        bool sends_history = false;
        std::function<void(Seating)> take_pairing;  ///< Without one, pairings are ignored.
    };

    Reporter(const BrokerOptions& broker, Library& library, Subject subject, Seconds tick = Seconds(10));
    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;
    ~Reporter() { worker_.finish(); }

    void report(const State& state, bool is_finished);

    /// Takes the table off the wall, and reports no more.
    void leave();

private:
    void on_status(const std::string& failure);
    void on_message(const BrokerMessage& message);
    void on_receipt(const Fields& fields);
    void on_request(const Fields& fields);
    void send_state(const State& state);
    void send_all();
    [[nodiscard]] std::string topic_of(std::string_view kind) const;
    void send_games();
    void send_game(GameId id);

    Library& library_;
    Subject subject_;
    bool is_linked_ = false;
    std::optional<bool> said_online_;  ///< Over this link.
    std::string said_catalogue_;
    bool was_finished_ = false;
    std::size_t awaited_ = 0;  ///< Receipts for the games last sent.
    StatusLog log_;
    Worker worker_;
    BrokerLink link_;
};

}  // namespace kiroku
