#pragma once

#include "firmware/http/slow_requests.hpp"
#include "firmware/store/library.hpp"

namespace kiroku::net {

/// A path such as /api/games/12.pdf: the id, and what follows it.
struct NumberedPath {
    int id = 0;
    std::string rest;
};

/// `prefix` ends in a slash.
[[nodiscard]] std::optional<NumberedPath> numbered_path(const std::string& path, std::string_view prefix);

[[nodiscard]] Response game_response(const std::optional<StoredGame>& game);

/// What a table and a hall both offer to anyone: the page, and the library to read. It answers all else with 404 or
/// 405. `role` tells the page which of the two it is on.
void answer_publicly(const Request& request, const Reply& reply, const Library& library, SlowRequests& slow,
                     std::string_view role);

}  // namespace kiroku::net
