#pragma once

#include "firmware/api/library_routes.hpp"
#include "firmware/hall/wall.hpp"

namespace kiroku::net {

/// What a hall's page says of the hall itself.
struct HallStatus {
    std::string broker;
    std::string broker_failure;
    Seconds delay{};
    bool has_director = false;
    bool has_ogs = false;
};

/// The wall and its games, for anyone. `wall` and `status` belong to the server's loop.
void add_wall_routes(Router& router, const Wall& wall, const HallStatus& status, SlowRequests& slow);

/// The editor's routes, in a hall that has a director.
void add_hall_mending_routes(Router& router, Library& library, SlowRequests& slow);

}  // namespace kiroku::net
