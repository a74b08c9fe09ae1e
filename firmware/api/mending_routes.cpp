#include "firmware/api/mending_routes.hpp"

#include "engine/game/amend.hpp"
#include "firmware/json/commands.hpp"

namespace kiroku::net {
namespace {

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

/// `read` is given the size of the game's board.
ReadEdit for_a_game(std::function<EditRequest(int size)> read) {
    return [read = std::move(read)](const std::optional<StoredGame>& stored) {
        if (!stored) throw no_such_game();
        EditRequest sent = read(stored->game.record.setup.size());
        if (stored->game.deleted && !suits_deleted_game(sent.edit)) throw Refused(404, say::restore_it_first);
        return sent;
    };
}

ReadEdit patch_in(const std::string& body) {
    const Json object = parse_object(body, "the body");
    const Fields fields(object);
    const edit::Details details{settings_from(fields), end_in(fields), date_in(fields), fields.flag("deleted")};
    check(details.settings);
    return for_a_game([sent = EditRequest{details, premise_from(fields)}](int /*size*/) { return sent; });
}

ReadEdit edit_in(const std::string& body) {
    return for_a_game([body](int size) {
        const CommandRequest sent = parse_command(body, size);
        if (const auto* edit = std::get_if<Edit>(&sent.command)) return EditRequest{*edit, sent.premise};
        throw InputError("that command is no edit; send it to /api/commands");
    });
}

}  // namespace

std::optional<std::string> date_in(const Fields& fields) {
    return fields.word("date", message("like 2026-03-14, in a year from 1900 to 2199"), [](const std::string& said) {
        return is_date(said) && said >= "1900" && said < "2200" ? std::optional(said) : std::nullopt;
    });
}

void add_mending_routes(Router& router, Library& library, SlowRequests& slow, const Amend& amend) {
    using enum Router::Access;
    router.add(
        {"PATCH", "/api/games/#", director, [amend](const Call& call) { amend(call, patch_in(call.request.body)); }});
    router.add(
        {"POST", "/api/games/#/edits", key, [amend](const Call& call) { amend(call, edit_in(call.request.body)); }});
    router.add({"GET", "/api/deleted-games", director, [&library, &slow](const Call& call) {
                    Query query = query_in(call);
                    query.deleted = true;
                    slow.run(call.reply, [&library, query] { return game_list(library, query); });
                }});
}

Response amend_stored(Library& library, GameId id, const EditRequest& sent, Viewer viewer, bool locked) {
    const Role role = viewer.role;
    if (role == Role::player) return refusal(403, say::only_the_director);
    const auto stored = library.find(id);
    if (stored && !sent.premise.holds_for(stored->game)) return refusal(409, say::game_has_changed);
    if (stored && locked && role != Role::director && is_lockable(sent.edit, stored->game)) {
        return refusal(403, say::setting_is_locked);
    }
    return game_response(library.amend(id, sent.edit, author_of(role)), viewer);
}

}  // namespace kiroku::net
