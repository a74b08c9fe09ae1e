#include "firmware/http/http.hpp"

#include <fmt/format.h>

#include "engine/glib.hpp"
#include "engine/text.hpp"

namespace kiroku::net {

Response json_response(const Json& value) {
    return {200, "application/json", json_line(value)};
}

Response json_list(const std::vector<std::string>& lines) {
    return {200, "application/json", fmt::format("[{}]\n", fmt::join(lines, ","))};
}

Response refusal(int status, const Phrase& cause, Language language) {
    return {.status = status,
            .type = "application/json",
            .body = json_line({{"error", worded(cause, language)}}),
            .cause = cause};
}

Response refusal(int status, const std::string& cause) {
    return refusal(status, verbatim(cause));
}

Response refusal(const std::exception& error) {
    if (const auto* refused = dynamic_cast<const Refused*>(&error)) {
        return refusal(refused->status(), refused->reason());
    }
    return refusal(dynamic_cast<const InputError*>(&error) != nullptr ? 400 : 500, reason_for(error));
}

Response refusal_page(const Response& refused, Language language) {
    constexpr const char* page = R"(<!doctype html>
<html lang="{}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark"><title>Kiroku</title><link rel="stylesheet" href="/page.css">
<main class="column"><section class="card"><h1>{}</h1><p class="sentence">{}</p>
<a class="button primary" href="/games">{}</a></section></main></html>
)";
    const auto text = [&](const Phrase& phrase) {
        return std::string(GlibText(g_markup_escape_text(printable(worded(phrase, language)).c_str(), -1)).get());
    };
    return {refused.status, "text/html; charset=utf-8",
            fmt::format(page, language.tag, text(message("This cannot be shown")), text(refused.cause),
                        text(message("See all games")))};
}

Response feed(const std::vector<std::string>& lines, const std::string& channel) {
    Response response{.type = "text/event-stream", .channel = channel};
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
