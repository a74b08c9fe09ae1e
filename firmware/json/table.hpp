#pragma once

#include "engine/referee/roles.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

/// As much of a live game as this role may see, with its clock as it stands at `now`.
[[nodiscard]] Json json_of(const TableView& view, GameId game, int revision, Seconds now, Role role = Role::member);

/// The settings, as the page lays out its forms.
[[nodiscard]] Json forms_json();

}  // namespace kiroku
