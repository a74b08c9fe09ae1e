#include "firmware/api/phone_routes.hpp"

#include <charconv>

namespace kiroku::net {
namespace {

Stamp stamp_in(const Request& request) {
    constexpr double latest = 1e11;
    constexpr std::size_t longest_camera = 64;
    const std::string time = request.field("t");
    double seconds = -1;
    const char* const end = time.data() + time.size();
    if (std::from_chars(time.data(), end, seconds).ptr != end || !(seconds >= 0 && seconds < latest)) {
        throw InputError(R"("t" must be the picture's time in seconds, like 12.4)");
    }
    const std::string camera = request.field("camera");
    if (camera.size() > longest_camera) throw InputError(R"("camera" must be at most 64 bytes)");
    return {Seconds(seconds), camera};
}

}  // namespace

Request addressed(Request request) {
    constexpr std::string_view prefix = "/tables/";
    const std::size_t end = std::min(request.path.find('/', prefix.size()), request.path.size());
    if (!request.path.starts_with(prefix) || end == prefix.size()) return request;
    request.table = percent_decoded(request.path.substr(prefix.size(), end - prefix.size()));
    request.path.erase(0, end);
    return request;
}

Tables::Lease table_named(const Tables& tables, const std::string& name) {
    Tables::Lease table = tables.find(name);
    if (!table) throw Refused(404, message("there is no such table"));
    return table;
}

void add_phone_routes(Router& router, Tables& tables, PhoneCameras& cameras) {
    using enum Router::Access;
    const auto phone_in = [](const Call& call) {
        if (call.request.table.empty()) throw Refused(404, "that is for a phone's table, under /tables/NAME/");
        return call.request.table;
    };
    router.add({"GET", "/api/tables", anyone,
                [&tables](const Call& call) { call.reply(json_list(tables.tiles(call.viewer()))); }});
    router.add({"GET", "/api/tables/live", anyone, [&tables](const Call& call) {
                    call.reply(feed(tables.tiles(call.viewer()), channel::of_all_tables(call.viewer())));
                }});
    router.add({"GET", "/api/tunes", anyone, [&tables, phone_in](const Call& call) {
                    call.reply(feed({}, channel::of_tunes(table_named(tables, phone_in(call))->name())));
                }});
    router.add({"POST", "/api/frames", key,
                [&cameras, phone_in](const Call& call) {
                    const std::string table = phone_in(call);
                    cameras.take(table, stamp_in(call.request), call.request, call.reply);
                },
                Router::Body::any});
    router.add({"POST", "/api/close", director, [&tables, &cameras, phone_in](const Call& call) {
                    const std::string table = table_named(tables, phone_in(call))->name();
                    cameras.dismiss(table);
                    tables.close(table, [reply = call.reply] { reply(json_response(Json::object())); });
                }});
}

}  // namespace kiroku::net
