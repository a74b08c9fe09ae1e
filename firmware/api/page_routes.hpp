#pragma once

#include "firmware/api/router.hpp"

namespace kiroku::net {

/// The page and its files. `role` tells the page whether it is on a table or in a hall.
void add_page_routes(Router& router, std::string_view role);

}  // namespace kiroku::net
