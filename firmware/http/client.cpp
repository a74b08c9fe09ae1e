#include "firmware/http/client.hpp"

#include <optional>

#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <fmt/format.h>

#include "engine/errors.hpp"
#include "engine/pattern.hpp"
#include "engine/text.hpp"
#include "firmware/system/loop.hpp"

namespace kiroku::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using boost::system::error_code;

constexpr const char* user_agent = "Kiroku/" KIROKU_VERSION;

std::string authority_of(const Site& site) {
    return site.port == (site.is_secure ? 443 : 80) ? site.host : fmt::format("{}:{}", site.host, site.port);
}

/// A blocking stream for Beast, with or without TLS, that gives up at a deadline or a stop.
class Dialled {
public:
    using executor_type = asio::io_context::executor_type;

    Dialled(const Site& site, std::stop_token stop) : stop_(std::move(stop)) {
        const auto places = asio::ip::tcp::resolver(context_).resolve(site.host, std::to_string(site.port));
        allow_time();
        await([&](const Done& done) {
            asio::async_connect(socket_, places,
                                [done](error_code failure, const auto& /*place*/) { done(failure, 0); });
        });
        socket_.set_option(asio::ip::tcp::no_delay(true));
        if (!site.is_secure) return;
        trust_.set_default_verify_paths();
        trust_.set_verify_mode(asio::ssl::verify_peer);
        auto& tls = tls_.emplace(socket_, trust_);
        SSL_set_tlsext_host_name(tls.native_handle(), site.host.c_str());
        tls.set_verify_callback(asio::ssl::host_name_verification(site.host));
        await([&](const Done& done) {
            tls.async_handshake(asio::ssl::stream_base::client, [done](error_code failure) { done(failure, 0); });
        });
    }

    void allow_time() { deadline_ = steady_time() + server_patience; }
    executor_type get_executor() { return context_.get_executor(); }

    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers, error_code& failure) {
        failure = {};
        for (const asio::mutable_buffer buffer : beast::buffers_range_ref(buffers)) {
            if (buffer.size() > 0) return read_into(buffer, failure);
        }
        return 0;
    }

    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers, error_code& failure) {
        return write_from(beast::buffers_to_string(buffers), failure);
    }

    // Beast asks for these two, and calls only the others.
    template <typename Buffers>
    std::size_t read_some(const Buffers& buffers);
    template <typename Buffers>
    std::size_t write_some(const Buffers& buffers);

    friend void teardown(beast::role_type /*role*/, Dialled& stream, error_code& failure) {
        stream.socket_.close(failure);
    }

private:
    using Done = std::function<void(error_code, std::size_t)>;

    std::size_t read_into(asio::mutable_buffer buffer, error_code& failure) {
        const auto start = [&](const Done& done) {
            tls_ ? tls_->async_read_some(buffer, done) : socket_.async_read_some(buffer, done);
        };
        return await(start, failure);
    }

    std::size_t write_from(const std::string& bytes, error_code& failure) {
        const auto start = [&](const Done& done) {
            tls_ ? tls_->async_write_some(asio::buffer(bytes), done)
                 : socket_.async_write_some(asio::buffer(bytes), done);
        };
        return await(start, failure);
    }

    void await(const std::function<void(const Done&)>& start) {
        error_code failure;
        await(start, failure);
        if (failure) throw boost::system::system_error(failure);
    }

    std::size_t await(const std::function<void(const Done&)>& start, error_code& failure) {
        std::size_t moved = 0;
        context_.restart();
        start([&](error_code outcome, std::size_t count) { std::tie(failure, moved) = std::pair(outcome, count); });
        while (!context_.stopped()) {
            if (stop_.stop_requested() || steady_time() > deadline_) {
                socket_.close(failure);
                context_.run();
                failure = asio::error::timed_out;
                return 0;
            }
            context_.run_for(std::chrono::milliseconds(100));
        }
        return moved;
    }

    std::stop_token stop_;
    Seconds deadline_{};
    asio::io_context context_;
    asio::ssl::context trust_{asio::ssl::context::tls_client};
    asio::ip::tcp::socket socket_{context_};
    std::optional<asio::ssl::stream<asio::ip::tcp::socket&>> tls_;
};

template <typename Call>
auto calling(const Site& site, Call call) {
    try {
        return call();
    } catch (const boost::system::system_error& error) {
        const bool is_late = error.code() == asio::error::timed_out;
        throw NetworkError(is_late
                               ? fmt::format("{} did not answer within {} seconds", site.host, server_patience.count())
                               : fmt::format("the link to {} failed: {}", site.host, error.code().message()));
    }
}

}  // namespace

std::string Site::address() const {
    return (is_secure ? "https://" : "http://") + authority_of(*this);
}

Site parse_site(const std::string& address) {
    const auto parts = first_match(R"(^http(s?)://([a-z\d.-]+)(?::(\d{1,5}))?/?$)", lower_case(trimmed(address)));
    if (parts.empty() || std::stoi('0' + parts[3]) > 65535) {
        throw InputError("it must be an address like https://online-go.com");
    }
    Site site{.host = parts[2], .is_secure = !parts[1].empty()};
    if (!site.is_secure && site.host != "localhost" && site.host != "127.0.0.1") {
        throw InputError("it must begin with https://, or the login could be overheard");
    }
    if (!site.is_secure) site.port = 80;
    if (!parts[3].empty()) site.port = std::stoi(parts[3]);
    return site;
}

Answer fetch(const Site& site, const Outgoing& request, const std::stop_token& stop) {
    namespace http = beast::http;
    http::request<http::string_body> message(http::string_to_verb(request.method), request.path, 11, request.body);
    message.set(http::field::host, authority_of(site));
    message.set(http::field::user_agent, user_agent);
    message.set(http::field::accept, "application/json");
    if (!request.type.empty()) message.set(http::field::content_type, request.type);
    if (!request.authorization.empty()) message.set(http::field::authorization, request.authorization);
    message.prepare_payload();
    return calling(site, [&] {
        Dialled stream(site, stop);
        http::write(stream, message);
        beast::flat_buffer unread;
        http::response_parser<http::string_body> parser;
        parser.body_limit(largest_answer);
        http::read(stream, unread, parser);
        return Answer{static_cast<int>(parser.get().result_int()), parser.get().body()};
    });
}

class WebSocket::Framed : public beast::websocket::stream<Dialled, false> {
public:
    Framed(const Site& to, const std::stop_token& stop) : stream(to, stop), site(to) {
        read_message_max(largest_answer);
        set_option(beast::websocket::stream_base::decorator(
            [](beast::websocket::request_type& request) { request.set(beast::http::field::user_agent, user_agent); }));
        handshake(authority_of(site), "/");
    }

    Site site;
};

WebSocket::WebSocket(const Site& site, const std::stop_token& stop)
    : stream_(calling(site, [&] { return std::make_unique<Framed>(site, stop); })) {}

WebSocket::~WebSocket() = default;

void WebSocket::send(const std::string& text) {
    stream_->next_layer().allow_time();
    calling(stream_->site, [&] { stream_->write(asio::buffer(text)); });
}

std::string WebSocket::receive() {
    beast::flat_buffer message;
    calling(stream_->site, [&] { stream_->read(message); });
    return beast::buffers_to_string(message.data());
}

}  // namespace kiroku::net
