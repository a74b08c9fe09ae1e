#include "firmware/api/import_routes.hpp"

#include <charconv>

namespace kiroku::net {
namespace {

Response import_response(const Imports::Status& status, Language language) {
    using Stage = Imports::Status::Stage;
    const char* state = status.stage == Stage::done ? "done" : "working";
    Json object{{"id", status.id},
                {"state", status.stage == Stage::failed ? "failed" : state},
                {"waiting", status.stage == Stage::waiting},
                {"progress", status.progress},
                {"games", json_of(status.games)},
                {"warnings", Json::array()},
                {"error", status.error.empty() ? Json() : Json(worded(status.error, language))}};
    for (const Phrase& warning : status.warnings) {
        object["warnings"].push_back(self_contained(worded(warning, language)));
    }
    return json_response(object);
}

std::uintmax_t bytes_in(const Request& request) {
    const std::string text = request.field("bytes");
    std::uintmax_t bytes = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), bytes);
    if (failure != std::errc{} || end != text.data() + text.size()) {
        throw InputError(R"("bytes" must be a whole number)");
    }
    return bytes;
}

}  // namespace

void add_import_routes(Router& router, Imports& imports) {
    using enum Router::Access;
    const auto receive = [&imports](const std::string& id, const Call& call) {
        imports.receive(id, call.request.field("name"), call.request, call.reply);
    };
    router.add({"POST", "/api/imports", director,
                [&imports, receive](const Call& call) {
                    const Request& request = call.request;
                    if (!request.is_large && request.body.empty()) throw InputError(message("the file is empty"));
                    const int files = request.query.contains("files") ? number_in("files", request.field("files")) : 1;
                    receive(imports.begin(files, request.length.value_or(0)), call);
                },
                Router::Body::any});
    router.add({"POST", "/api/imports/*", director, [receive](const Call& call) { receive(call.rest, call); },
                Router::Body::any});
    router.add({"GET", "/api/import-room", director, [&imports](const Call& call) {
                    imports.check_room_for(bytes_in(call.request));
                    call.reply(json_response(Json::object()));
                }});
    router.add({"GET", "/api/imports/*", director, [&imports](const Call& call) {
                    call.reply(import_response(imports.status(call.rest), call.viewer().language));
                }});
    router.add({"DELETE", "/api/imports/*", director, [&imports](const Call& call) {
                    imports.cancel(call.rest);
                    call.reply(import_response(imports.status(call.rest), call.viewer().language));
                }});
}

}  // namespace kiroku::net
