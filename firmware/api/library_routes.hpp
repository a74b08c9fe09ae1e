#pragma once

#include "firmware/api/router.hpp"
#include "firmware/http/slow_requests.hpp"
#include "firmware/store/library.hpp"

namespace kiroku::net {

/// The stored games, for anyone to read.
void add_library_routes(Router& router, Library& library, SlowRequests& slow);

/// The list of those that were deleted, for whoever has the key.
void add_deleted_games(Router& router, Library& library, SlowRequests& slow);

[[nodiscard]] Response game_response(const std::optional<StoredGame>& stored);

}  // namespace kiroku::net
