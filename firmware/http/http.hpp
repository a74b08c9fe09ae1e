#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "firmware/json/values.hpp"

namespace kiroku::net {

struct Request {
    std::string method;  ///< A HEAD comes as a GET.
    std::string path;    ///< Without the query.
    std::map<std::string, std::string> query;
    std::string authorization;
    std::string body;
    std::string peer;  ///< The client's address.
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
    std::string file_name;  ///< For a download.
    bool is_feed = false;   ///< The connection stays open for the server's broadcasts.
};

[[nodiscard]] Response json_response(const Json& value);
[[nodiscard]] Response json_list(const std::vector<std::string>& lines);

/// `{"error": CAUSE}`.
[[nodiscard]] Response refusal(int status, const std::string& cause);

/// A refusal as a page, for a person who has followed a link.
[[nodiscard]] Response refusal_page(const Response& refused);

/// Server-sent events, starting with these lines of JSON.
[[nodiscard]] Response feed(const std::vector<std::string>& lines);
[[nodiscard]] std::string event_of(const std::string& line);

[[nodiscard]] std::map<std::string, std::string> parse_query(std::string_view query);

/// Sends the response. It may be called later, and from any thread.
using Reply = std::function<void(Response)>;

/// Must not block. An InputError that it throws is answered with 400, and any other Error with 500.
using Handler = std::function<void(const Request&, const Reply&)>;

}  // namespace kiroku::net
