#pragma once

#include "engine/game/premise.hpp"
#include "firmware/api/library_routes.hpp"

namespace kiroku::net {

struct EditRequest {
    Edit edit;
    Premise premise;
};

/// Reads a request's edit of this game. Throws InputError, also if there is no such game.
using ReadEdit = std::function<EditRequest(const std::optional<StoredGame>&)>;

/// Takes a call's edit to the owner of its game, and replies.
using Amend = std::function<void(const Call&, const ReadEdit&)>;

/// What the editor needs, at a table or in a hall: edits, and the list of deleted games.
void add_mending_routes(Router& router, Library& library, SlowRequests& slow, const Amend& amend);

[[nodiscard]] std::optional<std::string> date_in(const Fields& fields);

/// For a game that no table holds.
[[nodiscard]] Response amend_stored(Library& library, GameId id, const EditRequest& sent, Viewer viewer, bool locked);

}  // namespace kiroku::net
