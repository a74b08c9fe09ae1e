#include "firmware/net/routes.hpp"

#include <random>

#include "embedded/demo_css.hpp"
#include "embedded/demo_html.hpp"
#include "embedded/demo_js.hpp"
#include "engine/input_error.hpp"
#include "engine/sgf/writer.hpp"
#include "engine/text.hpp"
#include "firmware/json/commands.hpp"
#include "firmware/json/values.hpp"
#include "firmware/store/calendar.hpp"
#include "vision/input/codecs.hpp"

namespace kiroku::net {
namespace {

Response json_response(const Json& value) {
    return {200, "application/json", json_line(value)};
}

Response table_response(const LiveTable& table) {
    const auto showing = table.showing();
    return json_response(json_of(showing->view, showing->revision));
}

Response game_list(const std::vector<Record>& games) {
    Json list = Json::array();
    for (std::size_t id = games.size(); id > 0; --id) {
        const Record& game = games[id - 1];
        Json entry{{"id", std::to_string(id)}, {"size", game.setup.size()}, {"moves", game.entries.size()}};
        entry["result"] = game.result ? Json(notation(*game.result)) : Json();
        entry.update(json_of(game.terms));
        list.push_back(entry);
    }
    return json_response(list);
}

std::optional<Response> fetch(const LiveTable& table, const std::string& path) {
    if (path == "/") return Response{200, "text/html; charset=utf-8", std::string(embedded::demo_html())};
    if (path == "/demo.css") return Response{200, "text/css", std::string(embedded::demo_css())};
    if (path == "/demo.js") return Response{200, "text/javascript", std::string(embedded::demo_js())};
    if (path == "/api/table") return table_response(table);
    if (path == "/api/camera.jpg") return Response{200, "image/jpeg", vision::encode_jpeg(table.picture())};
    const auto showing = table.showing();
    if (path == "/api/display.png") return Response{200, "image/png", showing->display_png};
    if (path == "/api/games") return game_list(showing->games);
    for (std::size_t i = 0; i < showing->games.size(); ++i) {
        if (path != "/api/games/" + std::to_string(i + 1) + ".sgf") continue;
        return Response{200, "application/x-go-sgf", sgf::write(showing->games[i], date_of(std::time(nullptr)))};
    }
    return std::nullopt;
}

void send_command(LiveTable& table, const std::string& body, const Reply& reply) {
    using Outcome = LiveTable::Outcome;
    try {
        const auto [command, revision] = parse_command(body, table.showing()->view.board.size());
        table.send(command, revision, [&table, reply](const Outcome& outcome) {
            if (outcome.kind == Outcome::Kind::done) return reply(table_response(table));
            reply(refusal(outcome.kind == Outcome::Kind::stale ? 409 : 400, outcome.cause));
        });
    } catch (const InputError& error) {
        reply(refusal(400, error.what()));
    }
}

/// Takes as long for a near miss as for a wild one.
bool carries_key(std::string_view authorization, std::string_view key) {
    constexpr std::string_view scheme = "bearer ";
    if (lower_case(authorization.substr(0, scheme.size())) != scheme ||
        authorization.size() != scheme.size() + key.size()) {
        return false;
    }
    unsigned difference = 0;
    for (std::size_t i = 0; i < key.size(); ++i) {
        difference |= static_cast<unsigned char>(authorization[scheme.size() + i] ^ key[i]);
    }
    return difference == 0;
}

}  // namespace

Handler table_routes(LiveTable& table, std::string key) {
    return [&table, key = std::move(key)](const Request& request, const Reply& reply) {
        const bool is_command = request.path == "/api/commands";
        if ((is_command || request.path == "/api/display.png" || request.path == "/api/camera.jpg") &&
            !carries_key(request.authorization, key)) {
            return reply(refusal(401, "this needs the table's key, as \"Authorization: Bearer KEY\""));
        }
        if (is_command) {
            return request.method == "POST" ? send_command(table, request.body, reply)
                                            : reply(refusal(405, "use POST"));
        }
        const auto found = fetch(table, request.path);
        if (!found) return reply(refusal(404, "there is no such page"));
        reply(request.method == "GET" || request.method == "HEAD" ? *found : refusal(405, "use GET"));
    };
}

std::string random_key() {
    constexpr std::string_view alphabet = "abcdefghijkmnpqrstuvwxyz23456789";
    std::random_device entropy;
    std::string key(20, ' ');
    for (char& symbol : key) symbol = alphabet[entropy() % alphabet.size()];
    return key;
}

}  // namespace kiroku::net
