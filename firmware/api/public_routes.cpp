#include "firmware/api/public_routes.hpp"

#include <charconv>

#include "embedded/web_files.hpp"
#include "firmware/export/exports.hpp"
#include "firmware/json/table.hpp"
#include "firmware/system/calendar.hpp"

namespace kiroku::net {
namespace {

std::optional<Response> web_file(const std::string& path, std::string_view role) {
    static const auto files = embedded::web_files();
    const auto game = numbered_path(path, "/games/");
    if (path == "/" || path == "/games" || path == "/control" || path == "/camera" || (game && game->rest.empty())) {
        std::string page(files.at("index.html"));
        constexpr std::string_view blank = "ROLE";
        return Response{200, "text/html; charset=utf-8", page.replace(page.find(blank), blank.size(), role)};
    }
    if (path == "/forms.json") return json_response(forms_json());
    const auto file = path.starts_with('/') ? files.find(std::string_view(path).substr(1)) : files.end();
    if (file == files.end()) return std::nullopt;
    for (const auto& [extension, type] :
         {std::pair{".js", "text/javascript"}, {".css", "text/css"}, {".svg", "image/svg+xml"}}) {
        if (path.ends_with(extension)) return Response{200, type, std::string(file->second)};
    }
    return std::nullopt;
}

Query query_in(const Request& request) {
    Query query;
    for (const auto& [key, value] : request.query) {
        if (key == "player") query.player = value;
        if (value.empty()) continue;
        if (key == "from" || key == "to") {
            if (!is_date(value)) throw InputError('"' + key + "\" must be a date like 2026-03-14");
            (key == "from" ? query.from : query.to) = value;
        }
        if (key == "before" || key == "limit") {
            const auto number = numbered_path(value, "");
            if (!number || !number->rest.empty()) throw InputError('"' + key + "\" must be a whole number from 1");
            (key == "before" ? query.before : query.limit) = number->id;
        }
    }
    return query;
}

Response game_list(const Library& library, const Query& query) {
    std::vector<std::string> lines;
    for (const Summary& game : matching(library.summaries(), query)) lines.push_back(json_line(json_of(game)));
    return json_list(lines);
}

Response collection(const Library& library, const Query& query) {
    std::string text = sgf_collection(library, query);
    if (text.empty()) return refusal(404, "no game matches");
    return {200, std::string(sgf_format.media_type), std::move(text), "Kiroku games.sgf"};
}

Response stored_game(const Library& library, const NumberedPath& path) {
    auto game = library.find(path.id);
    if (game && game->deleted) game.reset();
    if (!game || path.rest.empty()) return game_response(game);
    const auto format = export_format(path.rest);
    if (!format) return refusal(404, "a game can be had as .sgf, .pdf, .svg or .png");
    return {200, std::string(format->media_type), exported(*game, *format), file_name(*game, *format)};
}

}  // namespace

std::optional<NumberedPath> numbered_path(const std::string& path, std::string_view prefix) {
    if (!path.starts_with(prefix)) return std::nullopt;
    int id = 0;
    const auto [end, failure] = std::from_chars(path.data() + prefix.size(), path.data() + path.size(), id);
    return failure == std::errc{} && id > 0 ? std::optional(NumberedPath{id, path.substr(end - path.data())})
                                            : std::nullopt;
}

Response game_response(const std::optional<StoredGame>& game) {
    if (!game) return refusal(404, "there is no such game");
    Json object = json_of(summary_of(*game));
    object.update(replay_json(game->record));
    return json_response(object);
}

void answer_publicly(const Request& request, const Reply& reply, const Library& library, SlowRequests& slow,
                     std::string_view role) {
    const auto file = web_file(request.path, role);
    std::function<Response()> make;
    if (request.path == "/api/games") {
        make = [&library, query = query_in(request)] { return game_list(library, query); };
    }
    if (request.path == "/api/games.sgf") {
        make = [&library, query = query_in(request)] { return collection(library, query); };
    }
    if (const auto path = numbered_path(request.path, "/api/games/")) {
        make = [&library, path = *path] { return stored_game(library, path); };
    }
    if (!file && !make) return reply(refusal(404, "there is no such page"));
    if (request.method != "GET") return reply(refusal(405, "use GET"));
    file ? reply(*file) : slow.run(reply, make);
}

}  // namespace kiroku::net
