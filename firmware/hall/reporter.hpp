#pragma once

#include "firmware/hall/broker.hpp"
#include "firmware/store/library.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku {

/// Tells a hall of one table: how the game stands, and each finished game until the hall says that it has it.
class Reporter {
public:
    /// `state` gives the table as a line of JSON, on any thread.
    Reporter(const BrokerOptions& broker, std::string table, Library& library, std::function<std::string()> state);
    Reporter(const Reporter&) = delete;
    Reporter& operator=(const Reporter&) = delete;
    ~Reporter() { worker_.finish(); }

    void report(const std::string& state, bool is_finished);

private:
    void on_status(const std::string& failure);
    void on_receipt(const std::string& payload);
    void send_state(std::string state);
    void send_games();

    std::string table_;
    Library& library_;
    std::function<std::string()> state_;
    bool is_linked_ = false;
    std::size_t awaited_ = 0;  ///< Receipts for the games last sent.
    StatusLog log_;
    Worker worker_;
    BrokerLink link_;
};

}  // namespace kiroku
