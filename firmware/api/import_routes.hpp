#pragma once

#include "firmware/api/router.hpp"
#include "firmware/import/imports.hpp"

namespace kiroku::net {

/// Uploads, and how their imports stand.
void add_import_routes(Router& router, Imports& imports);

}  // namespace kiroku::net
