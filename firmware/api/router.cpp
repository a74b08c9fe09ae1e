#include "firmware/api/router.hpp"

#include <cassert>
#include <charconv>

#include <fmt/format.h>

#include "firmware/system/loop.hpp"

namespace kiroku::net {
namespace {

std::optional<Call> match(std::string_view pattern, const Request& request, const Reply& reply) {
    std::string_view path = request.path;
    std::vector<int> numbers;
    for (const char wanted : pattern) {
        if (wanted == '*') return Call{request, reply, numbers, std::string(path)};
        if (wanted == '#') {
            const auto number = take_number(path);
            if (!number) return std::nullopt;
            numbers.push_back(*number);
        } else if (path.starts_with(wanted)) {
            path.remove_prefix(1);
        } else {
            return std::nullopt;
        }
    }
    return path.empty() ? std::optional(Call{request, reply, numbers}) : std::nullopt;
}

}  // namespace

std::optional<int> take_number(std::string_view& text) {
    int number = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (failure != std::errc{} || number < 1) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

int number_in(const std::string& key, std::string_view value) {
    const auto number = take_number(value);
    if (!number || !value.empty()) throw InputError(fmt::format(R"("{}" must be a whole number from 1)", key));
    return *number;
}

void Router::add(Route route) {
    assert(!(key_check_.keys().table + key_check_.keys().director).empty() || route.access == Access::anyone);
    routes_.push_back(std::move(route));
}

Role Router::admit(const Request& request, Access access) {
    using enum KeyCheck::Finding;
    const bool is_tournament = !key_check_.keys().director.empty();
    if (!is_tournament && access == Access::anyone) return Role::member;
    const KeyCheck::Finding found = key_check_.check(request, steady_time());
    if (found == director) return Role::director;
    if (found == table) {
        if (is_tournament && access == Access::director) throw Refused(403, say::only_the_director);
        return is_tournament ? Role::player : Role::member;
    }
    if (access == Access::anyone) return Role::guest;
    if (found == too_many_wrong) throw Refused(429, message("there have been too many wrong keys; wait a minute"));
    throw Refused(401, fmt::format(R"(this needs the {} key, as "Authorization: Bearer KEY")",
                                   is_tournament && access == Access::director ? "director's" : "table's"));
}

void Router::answer(const Request& request, const Reply& reply) {
    const auto takes_any_body = [&](const Route& route) {
        return route.body == Body::any && route.method == request.method && match(route.pattern, request, reply);
    };
    if (request.is_large && std::ranges::none_of(routes_, takes_any_body)) {
        return reply(refusal(413, fmt::format("the body is over {} bytes", largest_body)));
    }
    std::vector<std::string> methods;
    bool is_guarded = false;
    for (const Route& route : routes_) {
        auto call = match(route.pattern, request, reply);
        if (!call) continue;
        if (route.method == request.method) {
            call->role = admit(request, route.access);
            return route.answer(*call);
        }
        methods.push_back(route.method);
        is_guarded = is_guarded || route.access != Access::anyone;
    }
    if (methods.empty()) return reply(refusal(404, message("there is no such page")));
    if (is_guarded) static_cast<void>(admit(request, Access::key));
    reply(refusal(405, fmt::format("use {}", fmt::join(methods, " or "))));
}

}  // namespace kiroku::net
