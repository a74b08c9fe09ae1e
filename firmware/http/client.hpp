#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include "engine/seconds.hpp"

// Calls to another server. They block, check its certificate, and throw NetworkError with the cause.
namespace kiroku::net {

inline constexpr Seconds server_patience{10};  ///< For a whole answer.
inline constexpr std::size_t largest_answer = 16 << 20U;

struct Site {
    std::string host;
    int port = 443;
    bool is_secure = true;

    /// With no path: "https://online-go.com".
    [[nodiscard]] std::string address() const;
};

/// Plain HTTP is taken only for this machine. Throws InputError.
[[nodiscard]] Site parse_site(const std::string& address);

struct Outgoing {
    std::string method;
    std::string path;
    std::string type;
    std::string body;
    std::string authorization;
};

struct Answer {
    int status = 0;
    std::string body;
};

/// It follows no redirection.
[[nodiscard]] Answer fetch(const Site& site, const Outgoing& request, const std::stop_token& stop);

/// A client that speaks first: whatever it reads must come within `server_patience` of its last message.
class WebSocket {
public:
    WebSocket(const Site& site, const std::stop_token& stop);
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;
    ~WebSocket();

    void send(const std::string& text);
    [[nodiscard]] std::string receive();

private:
    class Framed;

    std::unique_ptr<Framed> stream_;
};

}  // namespace kiroku::net
