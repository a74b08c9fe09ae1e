#pragma once

#include "firmware/api/router.hpp"
#include "firmware/http/slow_requests.hpp"
#include "firmware/store/library.hpp"

namespace kiroku::net {

/// The stored games, for anyone to read.
void add_library_routes(Router& router, Library& library, SlowRequests& slow);

/// Throws InputError.
[[nodiscard]] Query query_in(const Call& call);

[[nodiscard]] Response game_list(Library& library, const Query& query);
[[nodiscard]] Refused no_such_game();

/// Throws Refused if there is no game, or if it is kept from this role.
[[nodiscard]] StoredGame shown_to(Role role, std::optional<StoredGame> stored);

/// Throws Refused if there is no game. Of one that is kept from this role, it gives only what a list would.
[[nodiscard]] Response game_response(const std::optional<StoredGame>& stored, Viewer viewer);

}  // namespace kiroku::net
