// The server's only file that includes Beast, which is slow to compile.

#include "firmware/http/messages.hpp"

#include <sstream>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/basic_dynamic_body.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/write.hpp>
#include <fmt/format.h>

#include "engine/text.hpp"

namespace kiroku::net {

namespace http = boost::beast::http;

class RequestReader::Parser : public http::request_parser<http::basic_dynamic_body<boost::beast::flat_buffer>> {};

RequestReader::RequestReader() {
    next();
}

RequestReader::~RequestReader() = default;

void RequestReader::next() {
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(largest_header);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
    take("");
}

void RequestReader::take(std::string_view bytes) {
    unread_ += bytes;
    boost::system::error_code failure;
    while (!failure && !unread_.empty() && !is_whole()) {
        unread_.erase(0, parser_->put(boost::asio::buffer(unread_), failure));
    }
    const bool is_partial = failure == http::error::need_more;
    if (failure == http::error::header_limit || (is_partial && unread_.size() > largest_header)) {
        fault_ = refusal(431, fmt::format("the header is over {} bytes", largest_header));
    } else if (failure && !is_partial) {
        fault_ = refusal(400, "this is not an HTTP request: " + failure.message());
    }
}

bool RequestReader::has_begun() const {
    return parser_->got_some();
}

bool RequestReader::has_head() const {
    return parser_->is_header_done();
}

bool RequestReader::is_whole() const {
    return parser_->is_done();
}

Request RequestReader::head() const {
    const auto& message = parser_->get();
    const std::string target(message.target());
    const auto mark = std::min(target.find('?'), target.size());
    const auto length = parser_->content_length();
    return {.method = wants_head_only() ? "GET" : std::string(message.method_string()),
            .path = target.substr(0, mark),
            .query = parse_query(std::string_view(target).substr(std::min(mark + 1, target.size()))),
            .authorization = std::string(message[http::field::authorization]),
            .length = length ? std::optional(*length) : std::nullopt};
}

std::string_view RequestReader::body() const {
    const auto bytes = parser_->get().body().data();
    return {static_cast<const char*>(bytes.data()), bytes.size()};
}

void RequestReader::clear_body() {
    parser_->get().body().clear();
}

bool RequestReader::keeps_alive() const {
    return is_whole() && parser_->get().keep_alive();
}

bool RequestReader::wants_head_only() const {
    return parser_->get().method() == http::verb::head;
}

bool RequestReader::waits_to_send_body() const {
    return has_head() && boost::beast::iequals(parser_->get()[http::field::expect], "100-continue");
}

/// Some programs' libraries ask for `text/html` too, but only a browser's window asks for this.
bool RequestReader::is_browsing() const {
    return parser_->get()[http::field::accept].find("application/xhtml+xml") != std::string_view::npos;
}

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
    if (!response.channel) head.content_length(response.body.size());
    head.keep_alive(keep_alive);
    std::ostringstream text;
    text << head.base();
    return text.str();
}

}  // namespace kiroku::net
