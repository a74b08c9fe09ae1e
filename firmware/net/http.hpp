#pragma once

#include <functional>
#include <string>

namespace kiroku::net {

struct Request {
    std::string method;
    std::string path;  ///< Without the query.
    std::string authorization;
    std::string body;
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
};

/// `{"error": CAUSE}`.
[[nodiscard]] Response refusal(int status, const std::string& cause);

/// Sends the response. It may be called later, and from any thread.
using Reply = std::function<void(Response)>;

/// Must not block.
using Handler = std::function<void(const Request&, Reply)>;

}  // namespace kiroku::net
