#pragma once

#include <set>

#include "firmware/http/http.hpp"
#include "firmware/http/wire.hpp"

namespace kiroku::net {

inline constexpr int most_connections = 512;
inline constexpr int most_connections_a_client = 128;
inline constexpr std::size_t longest_backlog = 1 << 20U;  ///< Of events that one viewer has not taken.
inline constexpr std::size_t most_unsent = 64 << 20U;     ///< Of large responses, for all clients together.

/// For a request to arrive, for more of a large body to, and for each part of a response to be taken.
inline constexpr Seconds client_patience{15};

/// Serves HTTP on a loop, and never waits for a client.
class Server {
public:
    /// With `tls`, the same port serves HTTPS too. Throws NetworkError if the port cannot be had.
    Server(Loop& loop, const std::string& address, int port, std::function<Tls()> tls = {})
        : loop_(loop), port_(loop, address, port, std::move(tls)) {}

    [[nodiscard]] int port() const { return port_.number(); }

    void serve(Handler handler);

    // Call these on the loop.

    /// Sends a line of JSON to every feed of a channel.
    void broadcast(const std::string& line, const std::string& channel = "");
    [[nodiscard]] bool has_feeds(const std::string& channel) const;
    void end_feeds(const std::string& channel);

private:
    class Connection;

    void admit(std::unique_ptr<Wire> wire);

    Loop& loop_;
    Port port_;
    Handler handler_;
    std::set<std::shared_ptr<Connection>> connections_;
};

}  // namespace kiroku::net
