#pragma once

#include "firmware/json/values.hpp"

namespace kiroku {

/// A live game, with its clock as it stands at `now`.
[[nodiscard]] Json json_of(const TableView& view, GameId game, int revision, Seconds now);

/// The settings, as the page lays out its forms.
[[nodiscard]] Json forms_json();

/// A record, laid out for stepping through: each move says which stones it takes off.
[[nodiscard]] Json replay_json(const Record& record);

}  // namespace kiroku
