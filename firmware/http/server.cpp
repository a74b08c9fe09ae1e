// The only file that includes Beast, which is slow to compile.

#include "firmware/http/server.hpp"

#include <set>
#include <sstream>
#include <utility>

#include <boost/asio/dispatch.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"

namespace kiroku::net {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;

/// Type-erased, which keeps Asio's templates from nesting.
using Done = std::function<void(error_code, std::size_t)>;

constexpr Seconds no_deadline = Seconds::max();

std::string header_of(const Response& response, bool keep_alive) {
    http::response<http::empty_body> head(static_cast<http::status>(response.status), 11);
    head.set(http::field::content_type, response.type);
    head.set(http::field::cache_control, "no-store");
    head.set("X-Content-Type-Options", "nosniff");
    head.set("Content-Security-Policy", "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'");
    if (response.status == 401) head.set(http::field::www_authenticate, "Bearer");
    if (!response.file_name.empty()) {
        head.set(http::field::content_disposition,
                 "attachment; filename*=UTF-8''" + percent_encoded(response.file_name));
    }
    if (!response.is_feed) head.content_length(response.body.size());
    head.keep_alive(keep_alive && !response.is_feed);
    std::ostringstream text;
    text << head.base();
    return text.str();
}

class Connection;

/// What the connections share.
struct Hub {
    Handler handler;
    std::set<std::shared_ptr<Connection>> connections;
};

class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(Tcp::socket socket, std::string peer, Hub& hub)
        : socket_(std::move(socket)), peer_(std::move(peer)), hub_(hub) {}

    [[nodiscard]] const std::string& peer() const { return peer_; }
    [[nodiscard]] std::size_t unsent() const { return sending_.size() + waiting_.size(); }
    [[nodiscard]] bool is_overdue() const { return steady_time() > deadline_; }

    void read() {
        parser_ = std::make_unique<http::request_parser<http::string_body>>();
        parser_->body_limit(largest_body);
        parser_->header_limit(largest_header);
        deadline_ = steady_time() + client_patience;
        http::async_read(socket_, buffer_, *parser_,
                         Done([self = shared_from_this()](error_code failure, std::size_t) { self->answer(failure); }));
    }

    void notify(const std::string& event) {
        if (!is_feed_) return;
        waiting_.size() > longest_backlog ? close() : send(event);
    }

    void close() {
        error_code ignored;
        socket_.close(ignored);
        hub_.connections.erase(shared_from_this());
    }

private:
    void answer(error_code failure) {
        keep_alive_ = !failure && parser_->get().keep_alive();
        if (failure == http::error::body_limit) {
            return respond(refusal(413, fmt::format("the body is over {} bytes", largest_body)));
        }
        if (failure == http::error::header_limit) {
            return respond(refusal(431, fmt::format("the header is over {} bytes", largest_header)));
        }
        if (failure == http::error::end_of_stream || !socket_.is_open()) return close();
        if (failure) return respond(refusal(400, "this is not an HTTP request: " + failure.message()));

        deadline_ = no_deadline;
        try {
            hub_.handler(request(), [self = shared_from_this()](Response response) {
                asio::dispatch(self->socket_.get_executor(),
                               [self, response = std::move(response)] { self->respond(response); });
            });
        } catch (const InputError& error) {
            respond(refusal(400, error.what()));
        } catch (const Error& error) {
            respond(refusal(500, error.what()));
        }
    }

    [[nodiscard]] Request request() const {
        const auto& message = parser_->get();
        const std::string target(message.target());
        const auto mark = std::min(target.find('?'), target.size());
        return {is_head() ? "GET" : std::string(message.method_string()),
                target.substr(0, mark),
                parse_query(std::string_view(target).substr(std::min(mark + 1, target.size()))),
                std::string(message[http::field::authorization]),
                message.body(),
                peer_};
    }

    [[nodiscard]] bool is_head() const { return parser_->get().method() == http::verb::head; }

    /// Some programs' libraries ask for `text/html` too, but only a browser's window asks for this.
    [[nodiscard]] bool is_browsing() const {
        return parser_->get()[http::field::accept].find("application/xhtml+xml") != std::string_view::npos;
    }

    [[nodiscard]] bool has_room_for(const Response& response) const {
        constexpr std::size_t small = 64 << 10U;
        if (response.body.size() <= small) return true;
        std::size_t sum = 0;
        for (const auto& connection : hub_.connections) sum += connection->unsent();
        return sum < most_unsent;
    }

    void respond(const Response& wanted) {
        const Response busy = refusal(503, "too many downloads are under way; try again in a moment");
        const Response& plain = has_room_for(wanted) ? wanted : busy;
        const std::optional<Response> page =
            plain.status >= 400 && is_browsing() ? std::optional(refusal_page(plain)) : std::nullopt;
        const Response& response = page ? *page : plain;
        is_feed_ = response.is_feed && !is_head();
        keep_alive_ = keep_alive_ && !response.is_feed;
        send(header_of(response, keep_alive_) + (is_head() ? "" : response.body));
        if (is_feed_) await_hang_up();
    }

    void send(const std::string& bytes) {
        waiting_ += bytes;
        if (sending_.empty()) write_on();
    }

    void write_on() {
        if (sent_ == sending_.size()) {
            sending_ = std::exchange(waiting_, {});
            sent_ = 0;
        }
        if (sending_.empty()) return finish();
        deadline_ = steady_time() + client_patience;
        socket_.async_write_some(asio::buffer(sending_) + sent_,
                                 Done([self = shared_from_this()](error_code failure, std::size_t count) {
                                     self->sent_ += count;
                                     failure ? self->close() : self->write_on();
                                 }));
    }

    void finish() {
        sending_.shrink_to_fit();
        if (is_feed_) {
            deadline_ = no_deadline;
        } else if (keep_alive_) {
            read();
        } else {
            // Closing with bytes unread would reset the connection, and the client might never see a refusal.
            error_code ignored;
            socket_.shutdown(Tcp::socket::shutdown_send, ignored);
            await_hang_up();
        }
    }

    void await_hang_up() {
        socket_.async_read_some(asio::buffer(discarded_),
                                Done([self = shared_from_this()](error_code failure, std::size_t) {
                                    // A viewer has nothing more to say.
                                    failure || self->is_feed_ ? self->close() : self->await_hang_up();
                                }));
    }

    Tcp::socket socket_;
    std::string peer_;
    Hub& hub_;
    Seconds deadline_ = no_deadline;
    boost::beast::flat_buffer buffer_{largest_header + largest_body + 1024};
    std::unique_ptr<http::request_parser<http::string_body>> parser_;
    bool keep_alive_ = false;
    bool is_feed_ = false;
    std::string sending_;
    std::size_t sent_ = 0;
    std::string waiting_;
    std::array<char, 4096> discarded_{};
};

}  // namespace

class Server::Listener {
public:
    Listener(Loop& loop, const Tcp::endpoint& endpoint) : loop_(loop), acceptor_(loop.context(), endpoint) {}

    [[nodiscard]] int port() const { return acceptor_.local_endpoint().port(); }

    void serve(Handler handler) {
        hub_.handler = std::move(handler);
        accept();
        loop_.every(Seconds(1), [this] {
            for (const auto& connection : std::set(hub_.connections)) {
                if (connection->is_overdue()) connection->close();
            }
        });
        // A page that hears nothing for long takes the table to have gone.
        loop_.every(Seconds(5), [this] { notify(":\n\n"); });
    }

    void notify(const std::string& event) const {
        for (const auto& connection : std::set(hub_.connections)) connection->notify(event);
    }

private:
    void accept() {
        acceptor_.async_accept(
            std::function<void(error_code, Tcp::socket)>([this](error_code failure, Tcp::socket socket) {
                if (failure) return loop_.after(Seconds(0.1), [this] { accept(); });
                admit(std::move(socket));
                accept();
            }));
    }

    void admit(Tcp::socket socket) {
        error_code gone;
        const std::string peer = socket.remote_endpoint(gone).address().to_string();
        socket.set_option(Tcp::no_delay(true), gone);
        const auto from_peer =
            std::ranges::count(hub_.connections, peer, [](const auto& other) { return other->peer(); });
        if (std::ssize(hub_.connections) >= most_connections || from_peer >= most_connections_a_client) {
            const Response busy = refusal(503, "there are too many connections");
            socket.non_blocking(true, gone);
            socket.write_some(asio::buffer(header_of(busy, false) + busy.body), gone);
            return;
        }
        (*hub_.connections.insert(std::make_shared<Connection>(std::move(socket), peer, hub_)).first)->read();
    }

    Loop& loop_;
    Tcp::acceptor acceptor_;
    Hub hub_;
};

Server::Server(Loop& loop, const std::string& address, int port) {
    try {
        listener_ = std::make_unique<Listener>(
            loop, Tcp::endpoint(asio::ip::make_address(address), static_cast<std::uint16_t>(port)));
    } catch (const boost::system::system_error& error) {
        throw NetworkError(fmt::format("cannot serve on port {} of {}: {}; choose another with --port", port, address,
                                       error.code().message()));
    }
}

Server::~Server() = default;

int Server::port() const {
    return listener_->port();
}

void Server::serve(Handler handler) {
    listener_->serve(std::move(handler));
}

void Server::broadcast(const std::string& line) {
    listener_->notify(event_of(line));
}

}  // namespace kiroku::net
