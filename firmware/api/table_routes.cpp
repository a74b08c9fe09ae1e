#include "firmware/api/table_routes.hpp"

#include <fmt/format.h>

#include "firmware/api/page_routes.hpp"
#include "firmware/api/phone_routes.hpp"
#include "firmware/json/commands.hpp"
#include "firmware/json/lessons.hpp"
#include "ui/display/screen.hpp"
#include "ui/drawing/qr_code.hpp"

namespace kiroku::net {
namespace {

using Outcome = LiveTable::Outcome;

Response table_response(const ServedTable& table, Viewer viewer) {
    return {200, "application/json", table.line(viewer)};
}

/// What a panel would show, if the table had one.
ui::Bitmap screen_of(const LiveTable& table, const ui::DeviceStatus& machine) {
    const auto snapshot = table.snapshot();
    const ui::DeviceStatus device{
        .address = machine.address, .warning = snapshot->warning, .role = machine.role, .game = snapshot->game};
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
        return refusal(409, outcome.cause);
    }
    return refusal(outcome.kind == Outcome::Kind::forbidden ? 403 : 400, outcome.cause);
}

}  // namespace

TableRoutes::TableRoutes(Router& router, Loop& loop, Tables& tables, const FrontPanel& front, Library& library,
                         PictureStore& pictures, bool locked)
    : loop_(loop), tables_(tables), front_(front), library_(library), pictures_(pictures), locked_(locked) {
    using enum Router::Access;
    const auto add = [&](const char* method, const char* pattern, Router::Access access, auto answer) {
        router.add({method, pattern, access, std::bind_front(answer, this)});
    };
    add_library_routes(router, library_, slow_);
    add_mending_routes(router, library_, slow_, std::bind_front(&TableRoutes::amend, this));
    add("GET", "/api/table", anyone, &TableRoutes::get_table);
    add("GET", "/api/live", anyone, &TableRoutes::get_feed);
    add("GET", "/api/access", key, &TableRoutes::get_access);
    add("GET", "/api/display.png", director, &TableRoutes::get_display);
    add("GET", "/api/code.png", key, &TableRoutes::get_code);
    add("GET", "/api/camera.jpg", director, &TableRoutes::get_camera);
    add("GET", "/api/moves/#.jpg", key, &TableRoutes::get_picture);
    add("GET", "/api/games/#/moves/#.jpg", key, &TableRoutes::get_picture);
    add("GET", "/api/games/#/photo.jpg", key, &TableRoutes::get_photo);
    add("POST", "/api/commands", key, &TableRoutes::post_command);
    add("POST", "/api/games/#/lesson", director, &TableRoutes::post_lesson);
    router.add({"GET", "/api/lessons", anyone,
                [](const Call& call) { call.reply(json_response(first_lessons_json(call.viewer().language))); }});
    add("POST", "/api/date", director, &TableRoutes::post_date);
}

Tables::Lease TableRoutes::table_of(const Call& call) const {
    return table_named(tables_, call.request.table);
}

void TableRoutes::get_table(const Call& call) {
    call.reply(table_response(*table_of(call), call.viewer()));
}

void TableRoutes::get_feed(const Call& call) {
    call.reply(feed({table_of(call)->line(call.viewer())}, channel::of_table(call.request.table, call.viewer())));
}

void TableRoutes::get_access(const Call& call) const {
    Json access{{"locked", locked_ && call.role != Role::director}, {"needs_date", !clock_is_set()}};
    if (call.role != Role::member) access["role"] = name(call.role);
    call.reply(json_response(access));
}

void TableRoutes::get_display(const Call& call) {
    slow_.run(call.reply, [this, table = table_of(call), machine = front_.device()] {
        return Response{200, "image/png",
                        table->name().empty() ? front_.screen()->png() : screen_of(table->live(), machine).png()};
    });
}

void TableRoutes::get_code(const Call& call) {
    const ui::DeviceStatus& device = front_.device();
    if (device.address.empty()) throw Refused(404, message("this machine has no network address"));
    const std::string game = call.request.field("game");
    const std::string text = game.empty() ? camera_invitation(device.address, device.key)
                                          : fmt::format("{}/games/{}", device.address, number_in("game", game));
    slow_.run(call.reply, [text] { return Response{200, "image/png", ui::qr_code_picture(text).png()}; });
}

void TableRoutes::get_camera(const Call& call) {
    slow_.run(call.reply, [table = table_of(call)] {
        return jpeg_or(table->live().latest_frame().jpeg(), refusal(503, message("the camera gives no picture")));
    });
}

void TableRoutes::get_picture(const Call& call) {
    const GameId id = call.numbers.size() > 1 ? GameId{call.numbers[0]} : table_of(call)->live().snapshot()->game;
    slow_.run(call.reply, [this, id, number = call.numbers.back(), role = call.role] {
        const StoredGame stored = shown_to(role, library_.find(id));
        const std::vector<Entry>& entries = stored.game.record.entries;
        const bool is_stone = number <= std::ssize(entries) && entries[number - 1].move.point;
        pictures_.wait();
        return jpeg_or(is_stone ? Evidence(library_.folder()).picture(stored.uid, entries[number - 1].id) : "",
                       refusal(404, message("there is no picture of that move")));
    });
}

void TableRoutes::get_photo(const Call& call) {
    slow_.run(call.reply, [this, id = GameId{call.numbers[0]}, role = call.role] {
        const StoredGame stored = shown_to(role, library_.find(id));
        return jpeg_or(Evidence(library_.folder()).picture(stored.uid, before_any_play),
                       refusal(404, message("that game has no photo")));
    });
}

std::function<void(const Outcome&)> TableRoutes::answer_to(const Call& call) const {
    return [table = table_of(call), &loop = loop_, reply = call.reply, viewer = call.viewer()](const Outcome& outcome) {
        loop.post([table, reply, viewer, outcome] {
            reply(outcome.kind == Outcome::Kind::done ? table_response(*table, viewer) : refusal_for(outcome));
        });
    };
}

void TableRoutes::post_command(const Call& call) {
    const Tables::Lease table = table_of(call);
    const CommandRequest sent = parse_command(call.request.body, table->live().snapshot()->view.board.size());
    table->live().send({{sent.command, author_of(call.role)}, answer_to(call), sent.revision, sent.game, sent.premise});
}

void TableRoutes::post_lesson(const Call& call) {
    const Json body = parse_object(call.request.body, "the body");
    const auto answer = answer_to(call);
    const auto start = [this, id = GameId{call.numbers[0]}, table = table_of(call), role = call.role, body, answer] {
        const Game game = shown_to(role, library_.find(id)).game;
        if (game.deleted) throw no_such_game();
        const auto lesson = std::make_shared<Lesson>(lesson_asked_of(game.record, Fields(body)));
        lesson->title = say::game_number(number_of(id));
        table->live().send({{command::StartLesson{lesson}, author_of(role)}, answer});
    };
    slow_.begin(call.reply, start);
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

void TableRoutes::amend(const Call& call, const ReadEdit& read) {
    const GameId id{call.numbers[0]};
    slow_.begin(call.reply, [this, id, read, table = tables_.holder_of(id), reply = call.reply,
                             viewer = call.viewer()] {
        const EditRequest sent = read(library_.find(id));
        const auto answer = [this, id, sent, viewer](const Outcome& outcome) {
            if (outcome.kind == Outcome::Kind::elsewhere) return amend_stored(library_, id, sent, viewer, locked_);
            return outcome.kind == Outcome::Kind::done ? game_response(library_.find(id), viewer)
                                                       : refusal_for(outcome);
        };
        const auto done = [this, &loop = loop_, table, reply, answer](const Outcome& outcome) {
            loop.post(
                [this, reply, answer, outcome] { slow_.run(reply, [answer, outcome] { return answer(outcome); }); });
        };
        table->live().send({{command::Mend{sent.edit}, author_of(viewer.role)}, done, std::nullopt, id, sent.premise});
    });
}

}  // namespace kiroku::net
