#include "firmware/api/ogs_routes.hpp"

#include <fmt/format.h>

#include "firmware/export/exports.hpp"
#include "firmware/json/fields.hpp"

namespace kiroku::net {

OgsRoutes::OgsRoutes(Router& router, const ogs::Options& options, Library& library, const Wall& wall)
    : library_(library), wall_(wall), account_(options, library.folder()), relays_(account_, library.folder()) {
    using enum Router::Access;
    router.add({"GET", "/api/ogs", director, [this](const Call& call) { call.reply(status()); }});
    router.add({"POST", "/api/ogs/relays", director, std::bind_front(&OgsRoutes::post_relay, this)});
    router.add({"POST", "/api/ogs/games/#", director, [this](const Call& call) {
                    uploads_.run(call.reply, [this, id = GameId{call.numbers[0]}] { return upload(id); });
                }});
}

Response OgsRoutes::status() const {
    Json relays = Json::array();
    for (const auto& [table, demo, failure] : relays_.statuses()) {
        relays.push_back(
            {{"table", table},
             {"address", demo > 0 ? Json(fmt::format("{}/demo/{}", account_.options().site.address(), demo)) : Json()},
             {"failure", failure.empty() ? Json() : Json(failure)}});
    }
    return json_response({{"logged_in", account_.is_logged_in()}, {"relays", relays}});
}

void OgsRoutes::post_relay(const Call& call) {
    const Json object = parse_object(call.request.body, "the body");
    const std::string title = Fields(object).need(&Fields::text, "table");
    const bool is_on = Fields(object).need(&Fields::flag, "on");
    const auto table = wall_.find(title);
    if (is_on && !table) throw Refused(404, message("there is no such table on the wall"));
    relays_.choose(title, is_on);
    if (table) relays_.show(title, table);
    call.reply(status());
}

Response OgsRoutes::upload(GameId id) {
    const auto stored = library_.find(id);
    if (!stored || stored->game.deleted) throw no_such_game();
    if (!stored->game.record.result) throw InputError(message("that game has no result"));
    const std::string sgf = exported(*stored, sgf_format);
    const std::size_t hash = std::hash<std::string>()(stored->uid + sgf);
    if (uploaded_.contains(hash)) return refusal(409, message("OGS has that game already"));
    try {
        ogs::upload(account_, file_name(*stored, sgf_format), sgf);
    } catch (const NetworkError& error) {
        return refusal(502, error.what());
    }
    uploaded_.insert(hash);
    return json_response(Json::object());
}

}  // namespace kiroku::net
