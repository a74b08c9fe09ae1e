#include "firmware/api/hall_routes.hpp"

#include "firmware/api/mending_routes.hpp"
#include "firmware/json/game.hpp"

namespace kiroku::net {
namespace {

Response status_response(const HallStatus& status) {
    return json_response({{"broker", status.broker},
                          {"broker_failure", status.broker_failure.empty() ? Json() : Json(status.broker_failure)},
                          {"delay", status.delay.count()},
                          {"has_director", status.has_director},
                          {"has_ogs", status.has_ogs}});
}

Response wall_game_response(const WallTable& table) {
    Json object = table.fields;
    object.update({{"setup", json_of(table.record.setup)}, {"line", steps_json(table.record, table.record.moves())}});
    return json_response(object);
}

}  // namespace

void add_wall_routes(Router& router, const Wall& wall, const HallStatus& status, SlowRequests& slow) {
    using enum Router::Access;
    router.add({"GET", "/api/hall", anyone, [&status](const Call& call) { call.reply(status_response(status)); }});
    router.add({"GET", "/api/tables", anyone,
                [&wall](const Call& call) { call.reply(json_list(wall.lines(steady_time()))); }});
    router.add(
        {"GET", "/api/live", anyone, [&wall](const Call& call) { call.reply(feed(wall.lines(steady_time()))); }});
    router.add({"GET", "/api/tables/game", anyone, [&wall, &slow](const Call& call) {
                    const auto table = wall.find(call.request.field("table"));
                    if (!table) throw Refused(404, message("there is no such table"));
                    slow.run(call.reply, [table] { return wall_game_response(*table); });
                }});
}

void add_hall_mending_routes(Router& router, Library& library, SlowRequests& slow) {
    router.add({"GET", "/api/access", Router::Access::director, [](const Call& call) {
                    call.reply(json_response({{"locked", false}, {"needs_date", false}, {"role", name(call.role)}}));
                }});
    add_mending_routes(router, library, slow, [&library, &slow](const Call& call, const ReadEdit& read) {
        slow.run(call.reply, [&library, read, id = GameId{call.numbers[0]}, viewer = call.viewer()] {
            return amend_stored(library, id, read(library.find(id)), viewer, false);
        });
    });
}

}  // namespace kiroku::net
