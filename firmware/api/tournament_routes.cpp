#include "firmware/api/tournament_routes.hpp"

#include <fmt/format.h>

#include "firmware/export/exports.hpp"
#include "firmware/json/commands.hpp"

namespace kiroku::net {
namespace {

/// 0 if the request names none.
int round_in(const Request& request) {
    return request.field("round").empty() ? 0 : typed_round(request.field("round"));
}

Json rounds_json(const std::vector<int>& rounds, const std::vector<SheetRow>& rows) {
    Json list = Json::array();
    for (const int round : rounds) {
        const auto count = [&](auto is_so) {
            return std::ranges::count_if(rows,
                                         [&](const SheetRow& row) { return row.fixture.round == round && is_so(row); });
        };
        list.push_back({{"number", round},
                        {"missing", count([](const SheetRow& row) { return !row.fixture.decision; })},
                        {"in_doubt", count([](const SheetRow& row) { return !row.doubts.empty(); })}});
    }
    return list;
}

/// Round 0 stands for the one that the tables have, or else the last.
Response sheet_response(Desk& desk, int asked, Language language) {
    const Tournament& tournament = desk.tournament();
    const std::vector<int> rounds = tournament.rounds();
    int round = asked > 0 ? asked : tournament.sent.round;
    if (std::ranges::count(rounds, round) == 0) round = rounds.empty() ? 0 : rounds.back();
    const Terms terms = desk.terms();
    Json games = Json::array();
    const std::vector<SheetRow> rows = desk.rows(0);
    for (const SheetRow& row : rows) {
        if (row.fixture.round == round) games.push_back(json_of(row, language));
    }
    return json_response({{"event", terms.event},
                          {"rules", terms.rules.id},
                          {"komi", komi(terms)},
                          {"komi_is_usual", !terms.komi},
                          {"time", notation(terms.time)},
                          {"rounds", rounds_json(rounds, rows)},
                          {"round", round},
                          {"sent_round", tournament.sent.round},
                          {"is_sent", round > 0 && desk.has_sent(round)},
                          {"has_open_gotha", std::ranges::count(tournament.gotha_rounds, round) > 0},
                          {"warnings", tournament.warnings},
                          {"games", games}});
}

Response send_round(Desk& desk, const Fields& fields, Language language) {
    Settings terms = settings_from(fields);
    for (const auto& [key, value] : terms) {
        if (setting_named(key).section != "game") throw InputError(key + " is not among the terms of a whole round");
    }
    check(terms);
    const int round = fields.within("number", 1, last_round);
    desk.send(round, terms);
    return sheet_response(desk, round, language);
}

Response enter_result(Desk& desk, const Fields& fields, int round, Language language) {
    const std::string fixture = fields.need(&Fields::text, "id");
    if (const auto game = game_from(fields)) {
        desk.adopt(fixture, *game);
    } else {
        desk.enter(fixture, fields.need(&Fields::text, "result"));
    }
    return sheet_response(desk, round, language);
}

Response results_file(Desk& desk, Library& library, const std::string& kind, int round) {
    if (kind == "xml") return {200, "application/xml", desk.filled_in_gotha(), desk.tournament().gotha_name};
    const std::vector<SheetRow> rows = desk.rows(round);
    if (rows.empty()) return refusal(404, message("there is no such round"));
    const std::string event = desk.terms().event;
    const std::string name =
        for_file_name(event.empty() ? "Kiroku" : event) + (round > 0 ? fmt::format(" round {}", round) : "");
    if (kind == "csv") return {200, "text/csv; charset=utf-8", results_csv(rows), name + ".csv"};
    if (kind != "zip") return refusal(404, "results can be had as .xml, .csv or .zip");
    std::string bytes = records_zip(library, rows);
    if (bytes.empty()) return refusal(404, message("no record has come yet"));
    return {200, "application/zip", std::move(bytes), name + ".zip"};
}

Refused file_too_large() {
    return {413, fmt::format("the file is over {} MB", largest_pairing_file >> 20U)};
}

/// Gathers a request's body, part by part.
void gather_file(const std::function<void(const TakePart&)>& read_part, const std::shared_ptr<std::string>& bytes,
                 const Task& then) {
    read_part([read_part, bytes, then](const std::string& part, bool is_last) {
        if (bytes->append(part).size() > largest_pairing_file) throw file_too_large();
        is_last ? then() : gather_file(read_part, bytes, then);
    });
}

void receive_pairings(const Call& call, Desk& desk, SlowRequests& clerk) {
    constexpr std::size_t longest_name = 200;
    const Request& request = call.request;
    if (request.length > largest_pairing_file) throw file_too_large();
    const std::string name = self_contained(request.field("name").substr(0, longest_name));
    const Desk::Upload upload{.name = replaced(replaced(name, "/", "_"), "\\", "_"),
                              .encoding = request.field("encoding"),
                              .round = round_in(request) > 0 ? std::optional(round_in(request)) : std::nullopt,
                              .may_drop = request.field("replace") == "true"};
    const auto bytes = std::make_shared<std::string>();
    gather_file(request.read_part, bytes,
                [&desk, &clerk, upload, bytes, reply = call.reply, language = call.viewer().language] {
                    clerk.run(reply, [&desk, upload, bytes, language] {
                        Desk::Upload whole = upload;
                        whole.bytes = std::move(*bytes);
                        return sheet_response(
                            desk,
                            naming(upload.name.empty() ? "the file" : upload.name, [&] { return desk.load(whole); }),
                            language);
                    });
                });
}

}  // namespace

void add_tournament_routes(Router& router, Desk& desk, Library& library, SlowRequests& clerk) {
    struct Asked {
        int round;
        std::string rest;
        std::string body;
        Language language;
    };
    const auto offer = [&](const char* method, const char* pattern, const std::function<Response(const Asked&)>& make) {
        router.add({method, pattern, Router::Access::director, [&clerk, make](const Call& call) {
                        clerk.run(call.reply, std::bind_front(make, Asked{round_in(call.request), call.rest,
                                                                          call.request.body, call.viewer().language}));
                    }});
    };
    router.add({"POST", "/api/pairings", Router::Access::director,
                [&desk, &clerk](const Call& call) { receive_pairings(call, desk, clerk); }, Router::Body::any});
    offer("GET", "/api/pairings",
          [&desk](const Asked& asked) { return sheet_response(desk, asked.round, asked.language); });
    offer("DELETE", "/api/pairings", [&desk](const Asked& asked) {
        asked.round > 0 ? desk.remove(asked.round) : desk.close();
        return sheet_response(desk, 0, asked.language);
    });
    offer("POST", "/api/round", [&desk](const Asked& asked) {
        return send_round(desk, Fields(parse_object(asked.body, "the body")), asked.language);
    });
    offer("POST", "/api/results", [&desk](const Asked& asked) {
        return enter_result(desk, Fields(parse_object(asked.body, "the body")), asked.round, asked.language);
    });
    offer("GET", "/api/results.*",
          [&desk, &library](const Asked& asked) { return results_file(desk, library, asked.rest, asked.round); });
}

}  // namespace kiroku::net
