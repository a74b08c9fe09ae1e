#pragma once

#include "firmware/json/values.hpp"

namespace kiroku {

/// A live game, with its clock as it stands at `now`.
[[nodiscard]] Json json_of(const TableView& view, GameId game, int revision, Seconds now);

/// The settings, as the page lays out its forms.
[[nodiscard]] Json forms_json();

}  // namespace kiroku
