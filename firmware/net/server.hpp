#pragma once

#include <memory>

#include "firmware/net/http.hpp"

namespace kiroku::net {

inline constexpr std::size_t largest_body = 16 << 10U;
inline constexpr std::size_t largest_header = 8 << 10U;
inline constexpr int most_connections = 256;
inline constexpr int patience_seconds = 15;  ///< For each request to arrive, and each response to be taken.

/// Serves HTTP to this machine only.
class Server {
public:
    /// Port 0 takes any free one. Throws InputError if the port cannot be had.
    explicit Server(int port);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    [[nodiscard]] int port() const;

    /// Serves on the calling thread, until `stop` or an interrupt.
    void run(const Handler& handler);

    /// May be called from any thread.
    void stop();

private:
    struct Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace kiroku::net
