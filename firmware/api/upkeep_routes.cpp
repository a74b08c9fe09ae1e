#include "firmware/api/upkeep_routes.hpp"

#include "engine/text.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/export/library_pack.hpp"

namespace kiroku::net {
namespace {

std::string dated_name(const Upkeep& upkeep, Library& library) {
    return std::string(trimmed(for_file_name(upkeep.name) + ' ' + library.today()));
}

/// It is not called a ZIP, which Safari would unpack.
Response backup_response(const Upkeep& upkeep, Library& library) {
    std::string bytes = backup_of(library);
    if (bytes.empty()) return refusal(404, message("there are no games to back up"));
    return {200, "application/octet-stream", std::move(bytes), dated_name(upkeep, library) + ".backup"};
}

Response report_response(const Upkeep& upkeep, Library& library, std::optional<GameId> id) {
    const auto game = id ? library.find(*id) : std::nullopt;
    if (id && !game) throw no_such_game();
    return {200, "application/zip", upkeep.bug_report(game), dated_name(upkeep, library) + " bug report.zip"};
}

}  // namespace

void add_upkeep_routes(Router& router, Library& library, SlowRequests& slow, const Upkeep& upkeep) {
    using enum Router::Access;
    router.add({"GET", "/api/doctor", director, [&slow, upkeep](const Call& call) {
                    slow.run(call.reply, [upkeep, language = call.viewer().language] {
                        return json_response(upkeep.findings(language));
                    });
                }});
    router.add({"GET", "/api/bug-report", director, [&library, &slow, upkeep](const Call& call) {
                    const std::string game = call.request.field("game");
                    const auto id = game.empty() ? std::nullopt : std::optional(GameId{number_in("game", game)});
                    slow.run(call.reply, [&library, upkeep, id] { return report_response(upkeep, library, id); });
                }});
    router.add({"GET", "/api/backup", director, [&library, &slow, upkeep](const Call& call) {
                    slow.run(call.reply, [&library, upkeep] { return backup_response(upkeep, library); });
                }});
}

}  // namespace kiroku::net
