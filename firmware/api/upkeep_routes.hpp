#pragma once

#include "firmware/api/library_routes.hpp"

namespace kiroku::net {

/// What only the whole machine knows. Its functions may take a minute.
struct Upkeep {
    std::string name;  ///< The table's, for the names of files.
    std::function<Json(Language)> findings;
    std::function<std::string(const std::optional<StoredGame>&)> bug_report;
};

/// The doctor's findings, a bug report and a backup.
void add_upkeep_routes(Router& router, Library& library, SlowRequests& slow, const Upkeep& upkeep);

}  // namespace kiroku::net
