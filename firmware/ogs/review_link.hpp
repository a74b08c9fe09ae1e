#pragma once

#include "firmware/ogs/account.hpp"
#include "firmware/ogs/demo_board.hpp"

namespace kiroku::ogs {

/// One connection to OGS's socket, logged in. It blocks, and is of no more use once it has thrown an Error.
class ReviewLink {
public:
    explicit ReviewLink(Account& account);

    /// Makes a demo board hold this game, whatever it held before, and waits until OGS has read that.
    void show(int demo, const Record& record);

    /// Call it often. It pings when that is due.
    void keep_alive();

private:
    void send(const Json& message);
    void ping();

    /// Reads until a message that begins so, and gives its data.
    Json await(const Json& name_or_id);

    std::string jwt_;
    net::WebSocket socket_;
    std::map<int, DemoBoard> boards_;
    Seconds pinged_at_{};
};

}  // namespace kiroku::ogs
