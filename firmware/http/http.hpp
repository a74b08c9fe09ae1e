#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "engine/errors.hpp"
#include "firmware/json/values.hpp"

namespace kiroku::net {

/// A body of up to so many bytes comes with its request.
inline constexpr std::size_t largest_body = 16 << 10U;

/// Is called on the loop, as a Handler is. If the client goes away, it is dropped instead.
using TakePart = std::function<void(std::string part, bool is_last)>;

struct Request {
    std::string method;  ///< A HEAD comes as a GET.
    std::string path;    ///< Without the query.
    std::string table;   ///< Whose page or route the path is, unless it is the machine's own table's.
    std::map<std::string, std::string> query;
    std::string authorization;
    std::string peer;  ///< The client's address.

    std::optional<std::uintmax_t> length;  ///< Of the body, if the client has said.
    bool is_large = false;
    std::string body;  ///< Unless it is large.

    /// Asks for the next part of a body of any size. Any thread may ask, until the last part or the response.
    std::function<void(const TakePart&)> read_part;

    /// Of the query. Empty if it has none.
    [[nodiscard]] std::string field(const std::string& name) const {
        return query.contains(name) ? query.at(name) : "";
    }
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
    std::string file_name;               ///< For a download.
    std::optional<std::string> channel;  ///< For a feed, which stays open for the server's broadcasts there.
    Phrase cause;                        ///< Of a refusal, whose body has it in English.
};

[[nodiscard]] Response json_response(const Json& value);
[[nodiscard]] Response json_list(const std::vector<std::string>& lines);

/// `{"error": CAUSE}`.
[[nodiscard]] Response refusal(int status, const Phrase& cause, Language language = {});
[[nodiscard]] Response refusal(int status, const std::string& cause);

/// An error that knows its status.
class Refused : public InputError {
public:
    Refused(int status, const Phrase& cause) : InputError(cause), status_(status) {}
    Refused(int status, const std::string& cause) : InputError(cause), status_(status) {}

    [[nodiscard]] int status() const { return status_; }

private:
    int status_;
};

/// With 400 for any other InputError, and 500 for the rest.
[[nodiscard]] Response refusal(const std::exception& error);

/// A refusal as a page, for a person who has followed a link.
[[nodiscard]] Response refusal_page(const Response& refused, Language language);

/// Server-sent events, starting with these lines of JSON.
[[nodiscard]] Response feed(const std::vector<std::string>& lines, const std::string& channel = "");
[[nodiscard]] std::string event_of(const std::string& line);

[[nodiscard]] std::map<std::string, std::string> parse_query(std::string_view query);

/// Sends the response. It may be called later, and from any thread.
using Reply = std::function<void(Response)>;

/// Must not block. An Error that it throws is answered with its refusal.
using Handler = std::function<void(const Request&, const Reply&)>;

}  // namespace kiroku::net
