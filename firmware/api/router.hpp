#pragma once

#include "engine/referee/roles.hpp"
#include "firmware/http/key_check.hpp"
#include "firmware/json/table.hpp"

namespace kiroku::net {

/// A request that a route has matched.
struct Call {
    const Request& request;
    Reply reply;
    std::vector<int> numbers;  ///< What stood for each `#` of the pattern.
    std::string rest;          ///< What stood for its `*`.
    Role role = Role::member;

    /// Throws InputError if the request asks for a language that Kiroku does not have.
    [[nodiscard]] Viewer viewer() const {
        return {role, request.field("lang").empty() ? Language() : language_named(request.field("lang"))};
    }
};

[[nodiscard]] inline Author author_of(Role role) {
    return role == Role::director ? Author::director : Author::page;
}

/// Sends each request to its route, and answers 401, 403, 404, 405 and 413 itself.
class Router {
public:
    /// Where there is no director, the table's key opens what would be theirs.
    enum class Access { anyone, key, director };

    /// A route that takes a body of any size reads it in parts, and sets its own limit.
    enum class Body { small, any };

    struct Route {
        std::string method;
        std::string pattern;  ///< A path. `#` stands for a whole number from 1, and a last `*` for any text.
        Access access;
        std::function<void(const Call&)> answer;  ///< Must not block.
        Body body = Body::small;
    };

    /// Without a key, no route may need one.
    explicit Router(Keys keys) : key_check_(std::move(keys)) {}

    void add(Route route);
    void answer(const Request& request, const Reply& reply);

private:
    /// Throws Refused unless the request has that access.
    [[nodiscard]] Role admit(const Request& request, Access access);

    KeyCheck key_check_;
    std::vector<Route> routes_;
};

/// Takes a whole number from 1 off the front of `text`.
[[nodiscard]] std::optional<int> take_number(std::string_view& text);

/// A query's field that must be such a number. Throws InputError.
[[nodiscard]] int number_in(const std::string& key, std::string_view value);

}  // namespace kiroku::net
