#pragma once

#include <span>
#include <string>

#include "firmware/http/certificate.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku::net {

/// The bytes to and from one client. It is for the loop's thread, and must outlive what it has begun.
class Wire {
public:
    /// Is told how many bytes went or came, or 0 once the connection has ended.
    using Done = std::function<void(std::size_t count)>;

    Wire() = default;
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    virtual ~Wire() = default;

    [[nodiscard]] virtual const std::string& peer() const = 0;

    virtual void read(std::span<char> into, Done done) = 0;
    virtual void write(std::string_view bytes, Done done) = 0;

    /// Sends what can go at once, in place of hearing the client.
    virtual void turn_away(std::string_view bytes) = 0;

    virtual void stop_writing() = 0;
    virtual void close() = 0;
};

/// Listens on one port, for clients that speak in the clear and for those that begin with TLS.
class Port {
public:
    /// Port 0 takes any free one. `tls` is called when a client first needs it; without it, all is in the clear.
    /// Throws NetworkError if the port cannot be had.
    Port(Loop& loop, const std::string& address, int number, std::function<Tls()> tls);
    Port(const Port&) = delete;
    Port& operator=(const Port&) = delete;
    ~Port();

    [[nodiscard]] int number() const;

    void accept(const std::function<void(std::unique_ptr<Wire>)>& admit);

private:
    class Acceptor;
    class Socket;

    Loop& loop_;
    std::unique_ptr<Acceptor> acceptor_;
};

}  // namespace kiroku::net
