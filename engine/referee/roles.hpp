#pragma once

#include "engine/referee/command.hpp"
#include "engine/view/table_view.hpp"

namespace kiroku {

/// Who is looking, or asking. Only a tournament tells people apart.
enum class Role { member, guest, player, director };

[[nodiscard]] constexpr std::string_view name(Role role) {
    constexpr std::array names{"member", "guest", "player", "director"};
    return names.at(static_cast<std::size_t>(role));
}

/// Whether a game is kept from them until it has a result, so that nobody can get advice on it.
[[nodiscard]] constexpr bool is_kept_from_play(Role role) {
    return role == Role::guest || role == Role::player;
}

/// Players pass, resign, mark dead stones and agree. The clock, the terms, the record and a result that stands are the
/// director's.
[[nodiscard]] bool may_order(Role role, const Command& command, const TableView& view);

}  // namespace kiroku
