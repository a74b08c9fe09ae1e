#include "firmware/api/table_routes.hpp"

#include "engine/settings/settings.hpp"
#include "firmware/json/commands.hpp"
#include "firmware/json/table.hpp"
#include "firmware/system/calendar.hpp"

namespace kiroku::net {
namespace {

std::optional<std::string> date_in(const Fields& fields) {
    return fields.word("date", "like 2026-03-14",
                       [](const std::string& said) { return is_date(said) ? std::optional(said) : std::nullopt; });
}

Response jpeg_or(std::string bytes, const Response& otherwise) {
    return bytes.empty() ? otherwise : Response{200, "image/jpeg", std::move(bytes)};
}

}  // namespace

std::optional<TableRoutes::Route> TableRoutes::route_for(const Request& request) {
    static const std::map<std::string_view, Route> routes{
        {"/api/table", {"GET", false, &TableRoutes::get_table}},
        {"/api/live", {"GET", false, &TableRoutes::get_feed}},
        {"/api/access", {"GET", true, &TableRoutes::get_access}},
        {"/api/display.png", {"GET", true, &TableRoutes::get_display}},
        {"/api/camera.jpg", {"GET", true, &TableRoutes::get_camera}},
        {"/api/commands", {"POST", true, &TableRoutes::post_command}},
        {"/api/date", {"POST", true, &TableRoutes::post_date}},
    };
    if (const auto found = routes.find(request.path); found != routes.end()) return found->second;
    if (const auto move = numbered_path(request.path, "/api/moves/"); move && move->rest == ".jpg") {
        return Route{"GET", true, &TableRoutes::get_still};
    }
    if (const auto game = numbered_path(request.path, "/api/games/");
        game && game->rest.empty() && request.method != "GET") {
        return Route{"PATCH", true, &TableRoutes::change_game};
    }
    return std::nullopt;
}

void TableRoutes::answer(const Request& request, const Reply& reply) {
    const auto route = route_for(request);
    if (!route) return answer_publicly(request, reply, library_, slow_, "table");
    if (const auto refused = route->needs_key ? key_check_.check(request, steady_time()) : std::nullopt) {
        return reply(*refused);
    }
    if (request.method != route->method) return reply(refusal(405, "use " + std::string(route->method)));
    (this->*route->answer)(request, reply);
}

std::string TableRoutes::table_line(const TableSnapshot& snapshot) const {
    Json object = json_of(snapshot.view, snapshot.revision, table_.now());
    object["locked"] = locked_;
    if (!snapshot.warning.empty()) object["warning"] = english(snapshot.warning);
    return json_line(object);
}

void TableRoutes::get_table(const Request& /*request*/, const Reply& reply) {
    reply({200, "application/json", table_line(*table_.snapshot())});
}

void TableRoutes::get_feed(const Request& /*request*/, const Reply& reply) {
    reply(feed({table_line(*table_.snapshot())}));
}

void TableRoutes::get_access(const Request& /*request*/, const Reply& reply) {
    reply(json_response({{"locked", locked_}, {"needs_date", !clock_is_set()}}));
}

void TableRoutes::get_display(const Request& /*request*/, const Reply& reply) {
    slow_.run(reply, [this] { return Response{200, "image/png", front_.screen()->png()}; });
}

void TableRoutes::get_camera(const Request& /*request*/, const Reply& reply) {
    slow_.run(reply,
              [this] { return jpeg_or(table_.album().latest_jpeg(), refusal(503, "the camera gives no picture")); });
}

void TableRoutes::get_still(const Request& request, const Reply& reply) {
    const Moves moves = table_.snapshot()->view.record.moves();
    const int number = numbered_path(request.path, "/api/moves/").value_or(NumberedPath()).id;
    reply(jpeg_or(number <= std::ssize(moves) ? table_.album().jpeg_of(moves[number - 1]) : "",
                  refusal(404, "there is no picture of that move")));
}

void TableRoutes::post_command(const Request& request, const Reply& reply) {
    const auto [command, revision] = parse_command(request.body, table_.snapshot()->view.board.size());
    send({command}, revision, reply, [this, reply] { get_table({}, reply); });
}

void TableRoutes::post_date(const Request& request, const Reply& reply) {
    const Json object = parse_object(request.body, "the body");
    const auto date = date_in(Fields(object));
    if (!date) throw InputError("\"date\" is missing");
    slow_.run(reply, [this, date = *date] {
        library_.set_date(date);
        return json_response({{"date", date}});
    });
}

void TableRoutes::change_game(const Request& request, const Reply& reply) {
    const int id = numbered_path(request.path, "/api/games/").value_or(NumberedPath()).id;
    const Json object = parse_object(request.body, "the body");
    const Fields fields(object);
    const Amendment amendment{settings_from(fields), fields.result("result"), date_in(fields), fields.flag("deleted")};
    check(amendment.settings);
    const auto snapshot = table_.snapshot();
    if (id != snapshot->view.game) return amend_stored(id, amendment, reply);

    // The referee would write over a change to the game that is still on the table, so it makes the change itself.
    std::vector<Command> commands{amendment.settings};
    if (amendment.result && amendment.result != snapshot->view.record.result) {
        commands.emplace_back(command::SetResult{*amendment.result});
    }
    send(commands, snapshot->revision, reply, [this, id, amendment, reply] {
        amend_stored(id, {.date = amendment.date, .deleted = amendment.deleted}, reply);
    });
}

void TableRoutes::send(std::vector<Command> commands, std::optional<int> revision, const Reply& reply, Task then) {
    using Kind = LiveTable::Outcome::Kind;
    table_.send(std::move(commands), revision,
                [&loop = loop_, reply, then = std::move(then)](const LiveTable::Outcome& outcome) {
                    switch (outcome.kind) {
                        case Kind::done: return loop.post(then);
                        case Kind::stale: return reply(refusal(409, outcome.cause));
                        case Kind::locked: return reply(refusal(403, outcome.cause));
                        case Kind::refused: return reply(refusal(400, outcome.cause));
                    }
                });
}

void TableRoutes::amend_stored(int id, const Amendment& amendment, const Reply& reply) {
    slow_.run(reply, [this, id, amendment] {
        const auto old = library_.find(id);
        if (old && locked_ &&
            (amendment.deleted == true || changes_lockable({old->record.terms}, amendment.settings))) {
            return refusal(403, "the organiser has locked that");
        }
        return game_response(library_.amend(id, [&](StoredGame& game) {
            game.record = recounted(game.record, changed(game.record.terms, amendment.settings));
            if (amendment.result && amendment.result != game.record.result) {
                game.record.result = amendment.result;
                game.record.territory = {};
            }
            game.date = amendment.date.value_or(game.date);
            game.deleted = amendment.deleted.value_or(game.deleted);
        }));
    });
}

}  // namespace kiroku::net
