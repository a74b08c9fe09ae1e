#pragma once

#include <memory>

#include "firmware/http/http.hpp"

// HTTP's messages as bytes.
namespace kiroku::net {

inline constexpr std::size_t largest_header = 8 << 10U;

/// Makes one connection's requests of its bytes, one request at a time.
class RequestReader {
public:
    RequestReader();
    RequestReader(const RequestReader&) = delete;
    RequestReader& operator=(const RequestReader&) = delete;
    ~RequestReader();

    /// Goes on to the next request, with any of its bytes that have come already.
    void next();
    void take(std::string_view bytes);

    /// The refusal, if the bytes are not a request.
    [[nodiscard]] const std::optional<Response>& fault() const { return fault_; }

    [[nodiscard]] bool has_begun() const;
    [[nodiscard]] bool has_head() const;
    [[nodiscard]] bool is_whole() const;

    /// Without its body, and only once it `has_head`.
    [[nodiscard]] Request head() const;

    /// What has come of the body since it was last cleared.
    [[nodiscard]] std::string_view body() const;
    void clear_body();

    [[nodiscard]] bool keeps_alive() const;
    [[nodiscard]] bool wants_head_only() const;
    [[nodiscard]] bool waits_to_send_body() const;

    /// Whether it is from a browser's window, and not from a program.
    [[nodiscard]] bool is_browsing() const;

private:
    class Parser;

    std::unique_ptr<Parser> parser_;
    std::string unread_;
    std::optional<Response> fault_;
};

[[nodiscard]] std::string header_of(const Response& response, bool keep_alive);

}  // namespace kiroku::net
