// The server's only file that includes Asio's sockets, which are slow to compile.

#include "firmware/http/wire.hpp"

#include <optional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <fmt/format.h>

#include "engine/errors.hpp"

namespace kiroku::net {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using Tcp = asio::ip::tcp;

/// Type-erased, which keeps Asio's templates from nesting.
using Moved = std::function<void(error_code, std::size_t)>;

Moved telling(Wire::Done done) {
    return [done = std::move(done)](error_code failure, std::size_t count) { done(failure ? 0 : count); };
}

}  // namespace

class Port::Acceptor : public Tcp::acceptor {
public:
    Acceptor(Loop& loop, const Tcp::endpoint& endpoint, std::function<Tls()> tls)
        : Tcp::acceptor(loop.context(), endpoint), make_tls_(std::move(tls)) {}

    [[nodiscard]] bool offers_tls() const { return make_tls_ != nullptr; }

    [[nodiscard]] asio::ssl::context& tls() {
        if (tls_) return *tls_;
        const Tls made = make_tls_();
        SSL_CTX_up_ref(made.get());
        return tls_.emplace(made.get());
    }

private:
    std::function<Tls()> make_tls_;
    std::optional<asio::ssl::context> tls_;
};

class Port::Socket final : public Wire {
public:
    Socket(Tcp::socket socket, Acceptor& acceptor)
        : socket_(std::move(socket)), acceptor_(acceptor), may_begin_tls_(acceptor.offers_tls()) {
        error_code gone;
        peer_ = socket_.remote_endpoint(gone).address().to_string();
        socket_.set_option(Tcp::no_delay(true), gone);
    }

    [[nodiscard]] const std::string& peer() const override { return peer_; }

    void read(std::span<char> into, Done done) override {
        const auto buffer = asio::buffer(into.data(), into.size());
        if (std::exchange(may_begin_tls_, false)) return greet(into, std::move(done));
        tls_ ? tls_->async_read_some(buffer, telling(std::move(done)))
             : socket_.async_read_some(buffer, telling(std::move(done)));
    }

    void write(std::string_view bytes, Done done) override {
        tls_ ? tls_->async_write_some(asio::buffer(bytes), telling(std::move(done)))
             : socket_.async_write_some(asio::buffer(bytes), telling(std::move(done)));
    }

    void turn_away(std::string_view bytes) override {
        error_code ignored;
        socket_.non_blocking(true, ignored);
        socket_.write_some(asio::buffer(bytes), ignored);
    }

    void stop_writing() override {
        error_code ignored;
        socket_.shutdown(Tcp::socket::shutdown_send, ignored);
    }

    void close() override {
        error_code ignored;
        socket_.close(ignored);
    }

private:
    void greet(std::span<char> into, Done done) {
        constexpr char tls_handshake = 22;
        const auto go_on = [this, into, done = std::move(done)](error_code failure) {
            failure ? done(0) : read(into, done);
        };
        socket_.async_receive(asio::buffer(into.data(), 1), Tcp::socket::message_peek,
                              Moved([this, into, go_on](error_code failure, std::size_t /*count*/) {
                                  if (failure || into.front() != tls_handshake) return go_on(failure);
                                  tls_.emplace(socket_, acceptor_.tls())
                                      .async_handshake(asio::ssl::stream_base::server,
                                                       std::function<void(error_code)>(go_on));
                              }));
    }

    Tcp::socket socket_;
    Acceptor& acceptor_;
    bool may_begin_tls_;
    std::string peer_;
    std::optional<asio::ssl::stream<Tcp::socket&>> tls_;
};

Port::Port(Loop& loop, const std::string& address, int number, std::function<Tls()> tls) : loop_(loop) {
    try {
        acceptor_ = std::make_unique<Acceptor>(
            loop, Tcp::endpoint(asio::ip::make_address(address), static_cast<std::uint16_t>(number)), std::move(tls));
    } catch (const boost::system::system_error& error) {
        throw NetworkError(fmt::format("cannot serve on port {} of {}: {}; choose another with --port", number, address,
                                       error.code().message()));
    }
}

Port::~Port() = default;

int Port::number() const {
    return acceptor_->local_endpoint().port();
}

void Port::accept(const std::function<void(std::unique_ptr<Wire>)>& admit) {
    acceptor_->async_accept(
        std::function<void(error_code, Tcp::socket)>([this, admit](error_code failure, Tcp::socket socket) {
            if (failure) return loop_.after(Seconds(0.1), [this, admit] { accept(admit); });
            admit(std::make_unique<Socket>(std::move(socket), *acceptor_));
            accept(admit);
        }));
}

}  // namespace kiroku::net
