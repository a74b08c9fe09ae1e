#pragma once

#include "firmware/api/router.hpp"
#include "firmware/tables/phone_cameras.hpp"

namespace kiroku::net {

/// Takes any `/tables/NAME` off the front of the path, and notes the table.
[[nodiscard]] Request addressed(Request request);

/// Throws Refused if there is no such table.
[[nodiscard]] Tables::Lease table_named(const Tables& tables, const std::string& name);

/// Pictures from phones, the tunes for them to play, and the list of tables.
void add_phone_routes(Router& router, Tables& tables, PhoneCameras& cameras);

}  // namespace kiroku::net
