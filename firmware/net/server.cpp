// The only file that includes Beast, which is slow to compile.

#include "firmware/net/server.hpp"

#include <optional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "engine/input_error.hpp"

namespace kiroku::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;

/// Type-erased, which keeps Asio's templates from nesting.
using Done = std::function<void(error_code, std::size_t)>;

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Tcp::socket socket, std::shared_ptr<const Handler> handler)
        : stream_(std::move(socket)), handler_(std::move(handler)) {}

    void read() {
        parser_ = std::make_unique<http::request_parser<http::string_body>>();
        parser_->body_limit(largest_body);
        parser_->header_limit(largest_header);
        stream_.expires_after(std::chrono::seconds(patience_seconds));
        http::async_read(stream_, buffer_, *parser_,
                         Done([self = shared_from_this()](error_code failure, std::size_t) { self->answer(failure); }));
    }

private:
    void answer(error_code failure) {
        if (failure == http::error::body_limit) {
            return write(refusal(413, "the body is over " + std::to_string(largest_body) + " bytes"), false);
        }
        if (failure == http::error::header_limit) {
            return write(refusal(431, "the header is over " + std::to_string(largest_header) + " bytes"), false);
        }
        if (failure == http::error::end_of_stream || failure == boost::beast::error::timeout) return;
        if (failure) return write(refusal(400, "this is not an HTTP request: " + failure.message()), false);

        auto& message = parser_->get();
        const std::string target(message.target());
        const Request request{std::string(message.method_string()), target.substr(0, target.find('?')),
                              std::string(message[http::field::authorization]), std::move(message.body())};
        (*handler_)(request, [self = shared_from_this(), keep_alive = message.keep_alive()](Response response) {
            asio::post(self->stream_.get_executor(),
                       [self, keep_alive, response = std::move(response)] { self->write(response, keep_alive); });
        });
    }

    void write(const Response& response, bool keep_alive) {
        response_ = {static_cast<http::status>(response.status), 11, response.body};
        response_.set(http::field::content_type, response.type);
        response_.set(http::field::cache_control, "no-store");
        response_.set("X-Content-Type-Options", "nosniff");
        response_.set("Content-Security-Policy", "default-src 'self'; img-src blob: data:; frame-ancestors 'none'");
        response_.keep_alive(keep_alive);
        response_.prepare_payload();
        if (parser_->get().method() == http::verb::head) response_.body().clear();
        stream_.expires_after(std::chrono::seconds(patience_seconds));
        http::async_write(stream_, response_,
                          Done([self = shared_from_this(), keep_alive](error_code failure, std::size_t) {
                              if (!failure) keep_alive ? self->read() : self->finish();
                          }));
    }

    /// Closing with bytes unread would reset the connection, and the client might never see the refusal.
    void finish() {
        error_code ignored;
        stream_.socket().shutdown(Tcp::socket::shutdown_send, ignored);
        stream_.async_read_some(asio::buffer(discarded_),
                                Done([self = shared_from_this()](error_code failure, std::size_t) {
                                    if (!failure) self->finish();
                                }));
    }

    boost::beast::tcp_stream stream_;
    std::shared_ptr<const Handler> handler_;
    boost::beast::flat_buffer buffer_;
    std::unique_ptr<http::request_parser<http::string_body>> parser_;
    http::response<http::string_body> response_;
    std::array<char, 4096> discarded_{};
};

}  // namespace

struct Server::Loop {
    asio::io_context io;
    Tcp::acceptor acceptor{io};
    asio::signal_set signals{io, SIGINT, SIGTERM};
    std::shared_ptr<const Handler> handler;  ///< Each connection holds it, so its use count counts them.

    void accept() {
        acceptor.async_accept(
            std::function<void(error_code, Tcp::socket)>([this](error_code failure, Tcp::socket socket) {
                if (!failure && handler.use_count() <= most_connections) {
                    std::make_shared<Connection>(std::move(socket), handler)->read();
                }
                accept();
            }));
    }
};

Server::Server(int port) : loop_(std::make_unique<Loop>()) {
    try {
        loop_->acceptor =
            Tcp::acceptor(loop_->io, {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    } catch (const boost::system::system_error& error) {
        throw InputError("cannot serve on port " + std::to_string(port) + ": " + error.code().message() +
                         "; choose another with --port");
    }
}

Server::~Server() = default;

int Server::port() const {
    return loop_->acceptor.local_endpoint().port();
}

void Server::run(const Handler& handler) {
    loop_->handler = std::make_shared<const Handler>(handler);
    loop_->signals.async_wait([this](error_code /*failure*/, int /*signal*/) { stop(); });
    loop_->accept();
    loop_->io.run();
}

void Server::stop() {
    loop_->io.stop();
}

}  // namespace kiroku::net
