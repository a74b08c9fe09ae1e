#pragma once

#include "firmware/net/http.hpp"
#include "firmware/table/live_table.hpp"

namespace kiroku::net {

/// The page and the API of one table, which must outlive the handler. Commands and pictures need `key`.
[[nodiscard]] Handler table_routes(LiveTable& table, std::string key);

/// A key that cannot be guessed.
[[nodiscard]] std::string random_key();

}  // namespace kiroku::net
