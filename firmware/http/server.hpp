#pragma once

#include "firmware/http/http.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku::net {

inline constexpr std::size_t largest_body = 16 << 10U;
inline constexpr std::size_t largest_header = 8 << 10U;
inline constexpr int most_connections = 512;
inline constexpr int most_connections_a_client = 128;
inline constexpr Seconds client_patience{
    15};  ///< For a request to arrive, and for each part of a response to be taken.
inline constexpr std::size_t longest_backlog = 1 << 20U;  ///< Of events that one viewer has not taken.
inline constexpr std::size_t most_unsent = 64 << 20U;     ///< Of large responses, for all clients together.

/// Serves HTTP on a loop, and never waits for a client.
class Server {
public:
    /// Port 0 takes any free one. Throws NetworkError if the port cannot be had.
    Server(Loop& loop, const std::string& address, int port);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] int port() const;

    void serve(Handler handler);

    /// Sends a line of JSON to every feed. Call it on the loop.
    void broadcast(const std::string& line);

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace kiroku::net
