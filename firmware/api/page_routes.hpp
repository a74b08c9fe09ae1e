#pragma once

#include "firmware/api/router.hpp"

namespace kiroku::net {

/// The page and its files. `role` tells the page whether it is on a `table`, on a `host` that has no camera, or in a
/// `hall`.
void add_page_routes(Router& router, std::string_view role);

/// The address that makes a phone a table. It is in plain HTTP, so that the page can explain the warning to come.
[[nodiscard]] std::string camera_invitation(const std::string& address, const std::string& key);

}  // namespace kiroku::net
