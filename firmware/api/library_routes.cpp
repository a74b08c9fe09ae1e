#include "firmware/api/library_routes.hpp"

#include <fmt/format.h>

#include "engine/text.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/json/game.hpp"

namespace kiroku::net {
namespace {

/// Each with the rank that was last given, in one of their latest games.
Response player_list(Library& library, const Query& query) {
    constexpr int most_players = 12;
    constexpr std::size_t games_read = 3;
    Json list = Json::array();
    for (const Regular& player : regulars(library.summaries(), query.player, std::min(query.limit, most_players))) {
        std::string rank;
        for (std::size_t i = 0; i < std::min(player.games.size(), games_read) && rank.empty(); ++i) {
            const auto [id, colour] = player.games[i];
            rank = library.find(id).value_or(StoredGame()).game.record.terms.ranks[colour];
        }
        list.push_back({{"name", player.name}, {"rank", rank}});
    }
    return json_response(list);
}

Response collection(Library& library, const Query& query) {
    std::string text = sgf_collection(library, query);
    if (text.empty()) return refusal(404, message("no game matches"));
    return {200, std::string(sgf_format.media_type), std::move(text), "Kiroku games.sgf"};
}

Response zip_of_games(Library& library, const Query& query) {
    std::string bytes = sgf_zip(library, query);
    if (bytes.empty()) return refusal(404, message("no game matches"));
    return {200, "application/zip", std::move(bytes), "Kiroku games.zip"};
}

/// With no extension, it is given as JSON.
Response stored_game(Library& library, GameId id, const std::string& extension, Viewer viewer) {
    const auto found = library.find(id);
    if (found && found->game.deleted) throw no_such_game();
    const StoredGame stored = shown_to(viewer.role, found);
    if (extension.empty()) return game_response(stored, viewer);
    const auto format = export_format(extension);
    if (!format) return refusal(404, "a game can be had as .sgf, .pdf, .svg or .png");
    return {200, std::string(format->media_type), exported(stored, *format, viewer.language),
            file_name(stored, *format)};
}

}  // namespace

Query query_in(const Call& call) {
    const Request& request = call.request;
    const auto date = [&](const char* key) {
        std::string value = request.field(key);
        if (value.empty() || is_date(value)) return value;
        throw InputError(fmt::format(R"("{}" must be a date like 2026-03-14)", key));
    };
    const std::string exact = request.field("exact");
    if (!exact.empty() && exact != "true" && exact != "false") throw InputError(R"("exact" must be true or false)");
    Query query{.player = request.field("player"),
                .is_exact = exact == "true",
                .round = std::string(trimmed(request.field("round"))),
                .from = date("from"),
                .to = date("to")};
    if (request.query.contains("table")) query.table = request.field("table");
    if (!request.field("before").empty()) query.before = GameId{number_in("before", request.field("before"))};
    if (!request.field("limit").empty()) query.limit = number_in("limit", request.field("limit"));
    return query;
}

Response game_list(Library& library, const Query& query) {
    std::vector<std::string> lines;
    for (const Summary& game : library.search(query)) lines.push_back(json_line(json_of(game)));
    return json_list(lines);
}

Refused no_such_game() {
    return {404, message("there is no such game")};
}

StoredGame shown_to(Role role, std::optional<StoredGame> stored) {
    if (!stored) throw no_such_game();
    if (is_kept_from_play(role) && !stored->game.record.result) throw Refused(403, say::game_is_withheld);
    return *std::move(stored);
}

Response game_response(const std::optional<StoredGame>& stored, Viewer viewer) {
    if (!stored) throw no_such_game();
    Json object = json_of(summary_of(*stored));
    if (!is_kept_from_play(viewer.role) || stored->game.record.result) {
        object.update(json_of(stored->game, viewer.language));
    }
    return json_response(object);
}

void add_library_routes(Router& router, Library& library, SlowRequests& slow) {
    const auto offer_search = [&](const char* path, Response (*make)(Library&, const Query&), bool has_moves) {
        router.add({"GET", path, Router::Access::anyone, [&library, &slow, make, has_moves](const Call& call) {
                        Query query = query_in(call);
                        query.needs_result = has_moves && is_kept_from_play(call.role);
                        slow.run(call.reply, [&library, make, query] { return make(library, query); });
                    }});
    };
    const auto offer_game = [&](const char* pattern, const std::string& dot) {
        router.add({"GET", pattern, Router::Access::anyone, [&library, &slow, dot](const Call& call) {
                        slow.run(call.reply,
                                 [&library, id = GameId{call.numbers[0]}, extension = dot + call.rest,
                                  viewer = call.viewer()] { return stored_game(library, id, extension, viewer); });
                    }});
    };
    offer_search("/api/games", game_list, false);
    offer_search("/api/games.sgf", collection, true);
    offer_search("/api/games.zip", zip_of_games, true);
    offer_search("/api/players", player_list, false);
    offer_game("/api/games/#", "");
    offer_game("/api/games/#.*", ".");
}

}  // namespace kiroku::net
