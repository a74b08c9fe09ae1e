#pragma once

#include "firmware/api/router.hpp"
#include "firmware/http/slow_requests.hpp"
#include "firmware/tournament/desk.hpp"

namespace kiroku::net {

/// Pairings and results, all for the director. `clerk` is the desk's thread.
void add_tournament_routes(Router& router, Desk& desk, Library& library, SlowRequests& clerk);

}  // namespace kiroku::net
