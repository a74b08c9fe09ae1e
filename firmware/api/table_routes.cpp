#include "firmware/api/table_routes.hpp"

#include <fmt/format.h>

#include "engine/game/amend.hpp"
#include "firmware/api/page_routes.hpp"
#include "firmware/api/phone_routes.hpp"
#include "firmware/json/commands.hpp"
#include "ui/display/screen.hpp"
#include "ui/drawing/qr_code.hpp"

namespace kiroku::net {
namespace {

using Outcome = LiveTable::Outcome;

std::optional<std::string> date_in(const Fields& fields) {
    return fields.word("date", "like 2026-03-14, in a year from 1900 to 2199", [](const std::string& said) {
        return is_date(said) && said >= "1900" && said < "2200" ? std::optional(said) : std::nullopt;
    });
}

std::optional<End> end_in(const Fields& fields) {
    const std::optional<std::string> said = fields.text("result");
    if (!said) return std::nullopt;
    return lower_case(trimmed(*said)) == "count" ? End() : End{fields.result("result")};
}

/// Anything else would be saved where nobody could see it.
bool suits_deleted_game(const Edit& edit) {
    const auto* details = std::get_if<edit::Details>(&edit);
    return details != nullptr
               ? details->deleted.has_value()
               : std::holds_alternative<edit::UndoEdit>(edit) || std::holds_alternative<edit::RedoEdit>(edit);
}

Response table_response(const ServedTable& table) {
    return {200, "application/json", table.line()};
}

/// What a panel would show, if the table had one.
ui::Bitmap screen_of(const LiveTable& table, const std::string& address) {
    const auto snapshot = table.snapshot();
    const ui::DeviceStatus device{.address = address, .warning = snapshot->warning, .game = snapshot->game};
    const ui::ConsoleInput input{snapshot->view, device, table.now()};
    ui::Console console;
    console.follow(input);
    return ui::draw_screen(console.page(input));
}

Response jpeg_or(std::string bytes, const Response& otherwise) {
    return bytes.empty() ? otherwise : Response{200, "image/jpeg", std::move(bytes)};
}

Response refusal_for(const Outcome& outcome) {
    if (outcome.kind == Outcome::Kind::stale || outcome.kind == Outcome::Kind::elsewhere) {
        return refusal(409, english(outcome.cause));
    }
    return refusal(outcome.kind == Outcome::Kind::locked ? 403 : 400, english(outcome.cause));
}

}  // namespace

TableRoutes::TableRoutes(Router& router, Loop& loop, Tables& tables, const FrontPanel& front, Library& library,
                         PictureStore& pictures, bool locked)
    : loop_(loop), tables_(tables), front_(front), library_(library), pictures_(pictures), locked_(locked) {
    using enum Router::Access;
    const auto add = [&](const char* method, const char* pattern, Router::Access access,
                         void (TableRoutes::*answer)(const Call&)) {
        router.add({method, pattern, access, std::bind_front(answer, this)});
    };
    add_library_routes(router, library_, slow_);
    add_deleted_games(router, library_, slow_);
    add("GET", "/api/table", anyone, &TableRoutes::get_table);
    add("GET", "/api/live", anyone, &TableRoutes::get_feed);
    add("GET", "/api/access", key, &TableRoutes::get_access);
    add("GET", "/api/display.png", key, &TableRoutes::get_display);
    add("GET", "/api/code.png", key, &TableRoutes::get_code);
    add("GET", "/api/camera.jpg", key, &TableRoutes::get_camera);
    add("GET", "/api/moves/#.jpg", key, &TableRoutes::get_picture);
    add("GET", "/api/games/#/moves/#.jpg", key, &TableRoutes::get_picture);
    add("GET", "/api/games/#/photo.jpg", key, &TableRoutes::get_photo);
    add("POST", "/api/commands", key, &TableRoutes::post_command);
    add("POST", "/api/date", key, &TableRoutes::post_date);
    add("PATCH", "/api/games/#", key, &TableRoutes::patch_game);
    add("POST", "/api/games/#/edits", key, &TableRoutes::post_edit);
}

Tables::Lease TableRoutes::table_of(const Call& call) const {
    return table_named(tables_, call.request.table);
}

void TableRoutes::get_table(const Call& call) {
    call.reply(table_response(*table_of(call)));
}

void TableRoutes::get_feed(const Call& call) {
    call.reply(feed({table_of(call)->line()}, channel::of_table(call.request.table)));
}

void TableRoutes::get_access(const Call& call) {
    call.reply(json_response({{"locked", locked_}, {"needs_date", !clock_is_set()}}));
}

void TableRoutes::get_display(const Call& call) {
    slow_.run(call.reply, [this, table = table_of(call), address = front_.device().address] {
        return Response{200, "image/png",
                        table->name().empty() ? front_.screen()->png() : screen_of(table->live(), address).png()};
    });
}

void TableRoutes::get_code(const Call& call) {
    const ui::DeviceStatus& device = front_.device();
    if (device.address.empty()) throw Refused(404, "this machine has no network address");
    const std::string game = call.request.field("game");
    const std::string text = game.empty() ? camera_invitation(device.address, device.key)
                                          : fmt::format("{}/games/{}", device.address, number_in("game", game));
    slow_.run(call.reply, [text] { return Response{200, "image/png", ui::qr_code_picture(text).png()}; });
}

void TableRoutes::get_camera(const Call& call) {
    slow_.run(call.reply, [table = table_of(call)] {
        return jpeg_or(table->live().latest_frame().jpeg(), refusal(503, "the camera gives no picture"));
    });
}

void TableRoutes::get_picture(const Call& call) {
    const GameId id = call.numbers.size() > 1 ? GameId{call.numbers[0]} : table_of(call)->live().snapshot()->game;
    slow_.run(call.reply, [this, id, number = call.numbers.back()] {
        const auto stored = library_.find(id);
        if (!stored) return game_response(stored);
        const std::vector<Entry>& entries = stored->game.record.entries;
        const bool is_stone = number <= std::ssize(entries) && entries[number - 1].move.point;
        pictures_.wait();
        return jpeg_or(is_stone ? Evidence(library_.folder()).picture(stored->uid, entries[number - 1].id) : "",
                       refusal(404, "there is no picture of that move"));
    });
}

void TableRoutes::get_photo(const Call& call) {
    slow_.run(call.reply, [this, id = GameId{call.numbers[0]}] {
        const auto stored = library_.find(id);
        if (!stored) return game_response(stored);
        return jpeg_or(Evidence(library_.folder()).picture(stored->uid, before_any_play),
                       refusal(404, "that game has no photo"));
    });
}

void TableRoutes::post_command(const Call& call) {
    const Tables::Lease table = table_of(call);
    const CommandRequest sent = parse_command(call.request.body, table->live().snapshot()->view.board.size());
    const auto done = [table, &loop = loop_, reply = call.reply](const Outcome& outcome) {
        loop.post([table, reply, outcome] {
            reply(outcome.kind == Outcome::Kind::done ? table_response(*table) : refusal_for(outcome));
        });
    };
    table->live().send({{sent.command, Author::page}, done, sent.revision, sent.game, sent.premise});
}

void TableRoutes::post_date(const Call& call) {
    const Json object = parse_object(call.request.body, "the body");
    const Fields fields(object);
    const auto date = date_in(fields);
    if (!date) throw InputError("\"date\" is missing");
    slow_.run(call.reply, [this, date = *date, time = fields.word("time", "like 19:30", parse_time_of_day)] {
        return json_response({{"date", library_.hear_date(date, time)}});
    });
}

void TableRoutes::patch_game(const Call& call) {
    const Json object = parse_object(call.request.body, "the body");
    const Fields fields(object);
    const edit::Details details{settings_from(fields), end_in(fields), date_in(fields), fields.flag("deleted")};
    check(details.settings);
    amend(call, [details, premise = premise_from(fields)](int /*size*/) { return std::pair(Edit(details), premise); });
}

void TableRoutes::post_edit(const Call& call) {
    amend(call, [body = call.request.body](int size) {
        const CommandRequest sent = parse_command(body, size);
        if (const auto* edit = std::get_if<Edit>(&sent.command)) return std::pair(*edit, sent.premise);
        throw InputError("that command is no edit; send it to /api/commands");
    });
}

void TableRoutes::amend(const Call& call, const ReadEdit& read) {
    const GameId id{call.numbers[0]};
    slow_.begin(call.reply, [this, id, read, table = tables_.holder_of(id), reply = call.reply] {
        const auto stored = library_.find(id);
        if (!stored) return reply(game_response(stored));
        const auto sent = read(stored->game.record.setup.size());
        if (stored->game.deleted && !suits_deleted_game(sent.first)) {
            return reply(refusal(404, english(say::restore_it_first)));
        }
        const auto answer = [this, id, sent](const Outcome& outcome) {
            if (outcome.kind == Outcome::Kind::elsewhere) return amend_stored(id, sent.first, sent.second);
            return outcome.kind == Outcome::Kind::done ? game_response(library_.find(id)) : refusal_for(outcome);
        };
        const auto done = [this, &loop = loop_, table, reply, answer](const Outcome& outcome) {
            loop.post(
                [this, reply, answer, outcome] { slow_.run(reply, [answer, outcome] { return answer(outcome); }); });
        };
        table->live().send({{command::Mend{sent.first}, Author::page}, done, std::nullopt, id, sent.second});
    });
}

Response TableRoutes::amend_stored(GameId id, const Edit& edit, const Premise& premise) {
    const auto stored = library_.find(id);
    if (stored && !premise.holds_for(stored->game)) return refusal(409, english(say::game_has_changed));
    if (stored && locked_ && is_lockable(edit, stored->game)) return refusal(403, english(say::setting_is_locked));
    return game_response(library_.amend(id, edit, Author::page));
}

}  // namespace kiroku::net
