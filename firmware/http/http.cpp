#include "firmware/http/http.hpp"

#include <fmt/format.h>

#include "engine/text.hpp"

namespace kiroku::net {

Response json_response(const Json& value) {
    return {200, "application/json", json_line(value)};
}

Response json_list(const std::vector<std::string>& lines) {
    return {200, "application/json", fmt::format("[{}]\n", fmt::join(lines, ","))};
}

Response refusal(int status, const std::string& cause) {
    return {status, "application/json", json_line({{"error", cause}})};
}

Response feed(const std::vector<std::string>& lines) {
    Response response{.type = "text/event-stream", .is_feed = true};
    for (const std::string& line : lines) response.body += event_of(line);
    return response;
}

std::string event_of(const std::string& line) {
    return "data: " + line + '\n';
}

std::map<std::string, std::string> parse_query(std::string_view query) {
    std::map<std::string, std::string> fields;
    while (!query.empty()) {
        std::string field(query.substr(0, query.find('&')));
        query.remove_prefix(std::min(field.size() + 1, query.size()));
        std::ranges::replace(field, '+', ' ');
        const auto equals = field.find('=');
        if (equals != std::string::npos) fields[field.substr(0, equals)] = percent_decoded(field.substr(equals + 1));
    }
    return fields;
}

}  // namespace kiroku::net
